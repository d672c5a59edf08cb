### Trips, coming back, and the message of the day.

digest =
    📬 <b>Seu resumo de { $day }</b>
    { $count ->
        [one] 1 partida espera por você:
       *[other] { $count } partidas esperam por você, a mais urgente primeiro:
    }
digest-no-deadline = Sem prazo
digest-more = E mais { $count }, nos botões abaixo.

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
    } Voltando em até 10 dias, antes do fim, a partida vale para o ranking como sempre. Se ela acabar antes, sua nota não sobe, e só pode cair se metade das suas vezes já tiver passado.
trip-waits =
    { $count ->
        [0] Se começar alguma partida lenta até lá, ela espera por você.
        [one] Até lá, seu relógio fica parado na sua partida lenta.
       *[other] Até lá, seu relógio fica parado nas suas { $count } partidas lentas.
    } Se der, você pode jogar mesmo assim. Dos seus 10 dias de espera por ano, você ainda fica com { $left }.
trip-not-waiting = Mas em { $count } um robô joga por você: ele já estava no seu lugar, ou a mesa já esperou 10 dias. Se uma dessas acabar antes da sua volta, sua nota não sobe, e pode cair.
trip-how-to-return = Chegou antes? Mande /voltei.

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
comeback-scores = <b>O placar</b>
comeback-score = { $name } tinha { $before }, e agora tem { $now }.
comeback-score-same = { $name } continua com { $score }.
comeback-ended = 🏁 A partida acabou durante a sua viagem: { $winners }.
comeback-more-ended = E mais { $count }, em /historico.
button-how-it-ended = 📜 { $emoji } { $place }
comeback-more = E mais { $count }, em /partidas.

button-trips = 🧳 Vou ficar fora
button-trip = 🤖 { $days }
button-trip-wait = ⏸ { $days }
button-trip-over = ✋ Voltei
comeback-played-more = 🤖 Enquanto esteve com o seu lugar, o robô jogou { $count } vezes. As últimas foram:
