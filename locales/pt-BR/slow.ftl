### Slow matches: a person's night, trips, the message of the day, notes, and what shortens the waits.

night =
    🌙 <b>Sua noite</b>
    Fuso: { $timezone }
    Agora aí: { $time }
    Silêncio: { $quiet }

    Nas partidas lentas, seu relógio fica parado durante a sua noite, e as mensagens chegam sem som. Para outro horário, mande <code>/config noite 21-6</code>.

    Se já for a sua vez, o prazo acompanha a mudança. Dá para ganhar no máximo 12 h por partida assim.
night-usual = { $value } (padrão)
setting-quiet-other-word = noite
own-timezones =
    🌎 <b>Qual é o seu fuso?</b>
    Se não estiver aqui, mande o nome da cidade, assim: <code>/config fuso Nova York</code>
clocks =
    🕐 <b>Que horas são aí agora?</b>
    Se aí tem horário de verão, prefira mandar a cidade, que aí eu acerto o relógio sozinho: <code>/config fuso Berlim</code>
button-night = 🌙 Minha noite e meu fuso
button-night-zone = 🌎 Mudar o fuso ({ $city })
button-night-hours = { $begin }h às { $end }h
button-night-none = Sem silêncio
button-night-usual = Usar o padrão
button-clocks = 🕐 Escolher pela hora de agora
refusal-night-too-long = Sua noite pode ter até { $hours } horas, para a partida não ficar parada. Vai passar mais tempo fora? Use /viagem.
digest =
    📬 <b>Seu resumo de { $day }</b>
    { $count ->
        [one] 1 partida espera por você:
       *[other] { $count } partidas esperam por você, a mais urgente primeiro:
    }
digest-no-deadline = Sem prazo
digest-more = E mais { $count }, nos botões abaixo.
digest-at = às { $hour }h
digest-choices =
    📬 <b>Uma mensagem por dia</b>
    Agora: { $now }
    Fuso: { $timezone }

    Em vez de avisar a cada jogada, eu mando um resumo com todas as partidas lentas que esperam por você. Se algum prazo não puder esperar pelo resumo, eu aviso na hora, como sempre.

    <b>A que horas?</b> Para outra, mande <code>/config resumo 10</code>.
setting-digest-word = resumo
button-digest = 📬 Resumo do dia: { $now }
button-digest-off = Sem resumo: avisar na hora
button-hour = { $hour }h
refusal-bad-digest-hour = Diga a hora do resumo, de 0 a 23, assim: /config resumo 9
refusal-digest-at-night = Essa hora cai na sua noite. Escolha outra, ou mude a sua noite no /config.
command-away = viagem
command-back = voltei
trip-wait-word = esperar
trip-unit-hours = h hora horas
trip-unit-days = d dia dias
trip-unit-weeks = semana semanas
trip-choices =
    🧳 <b>Vai ficar fora?</b>
    Vale para todas as suas partidas lentas.

    <b>Com robô</b> 🤖: ele joga por você, e ninguém fica esperando. Na volta, o lugar é seu de novo.

    <b>Com espera</b> ⏸: seu relógio fica parado, e a mesa espera por você. São 10 dias por ano. Seu saldo: { $left }.

    Para outro tempo, mande <code>/viagem 7d</code> ou <code>/viagem 3d esperar</code>.
trip-begun =
    🧳 <b>Boa viagem!</b>
    Sua volta: { $when }
trip-stand-in =
    { $count ->
        [0] Se começar alguma partida lenta até lá, um robô joga por você.
        [one] Até lá, um robô joga por você na sua partida lenta.
       *[other] Até lá, um robô joga por você nas suas { $count } partidas lentas.
    } Seu resultado vale para o ranking se você voltar em até 10 dias, antes de a partida acabar.
trip-waits =
    { $count ->
        [0] Se começar alguma partida lenta até lá, ela espera por você.
        [one] Até lá, seu relógio fica parado na sua partida lenta.
       *[other] Até lá, seu relógio fica parado nas suas { $count } partidas lentas.
    } Se der, você pode jogar mesmo assim. Dos seus 10 dias de espera por ano, você ainda fica com { $left }.
trip-not-waiting = Mas em { $count } um robô joga por você: ele já estava no seu lugar, ou a mesa já esperou 10 dias.
trip-how-to-return = Chegou antes? Mande /voltei.
traveller = 🧳 { $name } volta { $day }
traveller-waits = 🧳 A mesa espera { $name } até { $day }
traveller-you = 🧳 Um robô joga por você até { $day }. O lugar continua seu.
traveller-you-waits = 🧳 Seu relógio está parado até { $day }
button-trips = 🧳 Vou ficar fora
button-trip = 🤖 { $days }
button-trip-wait = ⏸ { $days }
button-trip-over = ✋ Voltei
refusal-bad-trip = Diga quanto tempo, de 1h a { $days }d, assim: /viagem 5d. Para a mesa esperar por você: /viagem 5d esperar
refusal-waiting-spent = Seu saldo de espera é de { $days } d e { $hours } h (são 10 dias por ano). Peça menos tempo, ou viaje sem espera, e um robô joga por você.
refusal-not-away = Você não está de viagem. Suas partidas estão em /partidas.
comeback =
    { $count ->
        [0] { $greeting }
        [one] { $greeting }
       *[other] { $greeting } Suas { $count } partidas:
    }
welcome-back = 👋 <b>Que bom que você voltou!</b>
trip-over = 🧳 <b>Sua viagem acabou, e agora é com você de novo.</b>
comeback-played =
    { $count ->
        [0] Ninguém jogou por você.
        [one] 🤖 Enquanto esteve com o seu lugar, o robô jogou 1 vez:
       *[other] 🤖 Enquanto esteve com o seu lugar, o robô jogou { $count } vezes:
    }
comeback-scores = 📊 <b>Placar</b>, de lá para cá
comeback-score = { $name }: { $before } → { $now } ({ $change })
comeback-score-same = { $name }: { $score } (não mudou)
cafe-score-with-unit = { $score } pts
trio-score-with-unit =
    { $score ->
        [0] 0 trios
        [one] 1 trio
       *[other] { $score } trios
    }
comeback-more = E mais { $count }, em /partidas.
button-shorter = 💡 Modo { $mode }: cerca de { $length }
fact-went_away = 🧳 { $name } viajou.
answer-ahead = 📌 <b>E se { $name } jogar mais uma carta?</b> Você já pode deixar a resposta pronta.
answer-ahead-no-choice = 📌 <b>Se { $name } jogar mais uma carta, você não tem outra.</b> Já deixamos combinado? Assim ninguém espera por você.
answer-is-ready = 📌 Se { $name } jogar mais uma carta, sua resposta está pronta: { $move }.
toast-answer-ready = Combinado. Só faço isso se vier mais uma carta, e até lá ninguém fica sabendo.
button-answer-ahead = Nesse caso: { $label }
button-answer-later = Prefiro decidir na hora
button-offer-orders = 🛡 Responda sempre por mim…
button-orders-one-by-one = ⚙️ Ajustar cada resposta…
toast-answer-later = Beleza, eu pergunto na hora.
orders-hold-now = <b>Já vale para a pergunta de agora:</b>
orders-would = • { $name }: { $move }
toast-order-kept = Combinado: vale para todas as suas partidas, e ninguém fica sabendo. Para mudar, vá em /config, Respostas automáticas.
trio-mode-notes = anotado
trio-mode-notes-explained = anotado (a mesa lembra as cartas que já saíram)
trio-mode-notes-word = anotado
trio-mode-notes-hint = a mesa anota, para todo mundo, o que já se sabe de cada carta. Ninguém precisa decorar
trio-note-low = menor { $note }
trio-note-high = maior { $note }
trio-explanation-notes = ✏️ Os números a lápis são o que as cartas já viradas mostram, igual para todo mundo: 5 é certeza, ≥5 é 5 ou mais, ≤5 é 5 ou menos.
