### Welcome, help, settings and rankings.

welcome = 👋 Oi! Eu sou o <b>Carteado</b>, e dou as cartas de dois jogos, para 3 a 6 pessoas:
welcome-game =
    <b>{ $game }</b>
    { $pitch }
welcome-group = A mesa fica aqui no grupo, e a mão de cada um vai no privado. Faltou gente? Eu chamo uns robôs.
welcome-private = Jogue agora contra os robôs, ou me coloque num grupo para jogar com a turma.
welcome-seated = ✅ Tudo certo! Suas cartas chegam aqui quando a partida começar. Pode voltar para o grupo.

help =
    🃏 <b>Como usar</b>
    Num grupo, /cafe ou /trio abre uma mesa. No privado, começa na hora contra os robôs. Daí em diante é tudo nos botões.

    Perdeu a mesa de vista? Mande /mesa.
help-table =
    🪑 <b>Na mesa</b>
    /entrar e /sair, a qualquer hora
    /robo chama um robô, e /tirar libera um lugar
    /comecar dá as cartas
    /pausar, /continuar e /cancelar
    /mesa mostra a mesa de novo, e /mao, as suas cartas
    /avisar chama você quando abrirem a próxima
help-options =
    🎲 <b>Modos e ritmos</b>
    A mesa tem botões para isso, mas dá para pedir direto:
    <code>/cafe melhor3 curto</code>
    <code>/trio picante</code>
    <code>/cafe sem pressa</code>, <code>correspondencia</code> ou <code>familia</code>
    <code>/cafe prazo=10min resposta=90s</code>
    <code>/cafe dificil</code> já chama um robô difícil
help-more =
    🗂 <b>E mais</b>
    /tutorial ensina jogando, e /dodia dá a partida do dia
    /convidar abre uma mesa sem grupo, por um link
    /partidas mostra as suas partidas em andamento, e /historico, as que acabaram
    /regras ensina os jogos, e /ranking mostra quem manda na mesa
    /viagem avisa que você vai ficar uns dias fora, e /voltei, que chegou
    /config muda idioma, imagens, avisos e o horário em que você dorme
    /privacidade diz o que eu guardo
did-you-mean = 🤔 Você quis dizer /{ $command }?
not-understood = 🤔 Essa eu não entendi. Comigo é quase tudo pelos botões.
solo-setup =
    <b>{ $game }</b>
    { $count ->
        [one] Você contra 1 robô, no nível <b>{ $level }</b>.
       *[other] Você contra { $count } robôs, no nível <b>{ $level }</b>.
    } Toque para mudar, ou dê as cartas.
solo-modes = Modos, se quiser variar:
solo-running = Você já tem uma partida deste jogo em andamento.
solo-level-chosen = Combinado: os robôs vêm no nível <b>{ $level }</b>. Qual jogo?

rules-which = 📖 Qual jogo você quer aprender?
rules-heading = 📖 <b>{ $game }</b> · { $page } de { $pages }

matches = 🗂 <b>Suas partidas</b>
matches-none = 🗂 Você não está em nenhuma partida. Bora jogar?
matches-paused = pausada
matches-your-turn = <b>sua vez</b>
matches-their-turn = vez de { $name }
matches-in-private = 🗂 Mandei suas partidas no privado.
hand-in-private = 🃏 Mandei sua mão no privado.
open-private-first = 💬 Ainda não consigo falar com você no privado. Toque aqui para abrir a conversa.

ranking = 📊 <b>Ranking do grupo</b>
ranking-empty = 📊 Ninguém terminou uma partida por aqui ainda. Bora estrear?
ranking-note = Todo mundo começa com nota 1000, e ela só muda em partidas com mais de uma pessoa. Nas primeiras, ela pode subir até com derrota.
ranking-rating = nota { $rating }
ranking-place = { $number }. <b>{ $name }</b>
ranking-tally =
    { $wins ->
        [0] nenhuma vitória
        [one] 1 vitória
       *[other] { $wins } vitórias
    } em { $matches ->
        [one] 1 partida
       *[other] { $matches } partidas
    }
record = 📊 <b>Seus números</b>
record-empty = 📊 Você ainda não terminou nenhuma partida.

config-group =
    ⚙️ <b>Ajustes do grupo</b>
    Ritmo das mesas novas: { $pace }
    Fuso: { $timezone }
    Silêncio: { $quiet }

    No horário de silêncio, as partidas lentas ficam com o relógio parado, e as mensagens chegam sem som. Para outro horário, mande <code>/config silencio 21-7</code>.
    Os seus avisos ficam no /config do privado.
config-timezones =
    🌎 <b>Qual é o fuso do grupo?</b>
    Se não estiver aqui, mande o nome de uma capital, assim: <code>/config fuso Nova York</code>
config-own =
    ⚙️ <b>Seus ajustes</b>
    Valem para todas as suas partidas. Toque para mudar.
config-language = Idioma: { $language }
config-pace = Ritmo: { $pace }
config-timezone = Fuso: { $city }
config-quiet = Silêncio: { $quiet }
config-quiet_weekends = Silêncio no fim de semana
config-pictures = Mostrar imagens
config-table-pictures = Imagens na mesa do grupo
config-follow = Acompanhar a mesa no privado
config-reminders = Lembrar antes do prazo
config-losses = Avisar quando me roubarem
city-Sao_Paulo = São Paulo, Brasília, Rio de Janeiro, Rio, Belo Horizonte, Curitiba, Porto Alegre, Florianópolis, Goiânia, Vitória, Campinas
city-Bahia = Salvador
city-Fortaleza = Fortaleza, Natal, João Pessoa, Teresina, São Luís
city-Belem = Belém, Macapá
city-Maceio = Maceió, Aracaju
city-Araguaina = Palmas
city-Noronha = Noronha, Fernando de Noronha
city-Lisbon = Lisboa, Porto, Portugal
city-London = Londres
city-Madrid = Madri, Barcelona
city-Rome = Roma, Milão
city-Berlin = Berlim, Munique
city-Amsterdam = Amsterdã
city-Brussels = Bruxelas
city-Zurich = Zurique, Genebra
city-Moscow = Moscou
city-New_York = Nova York, Nova Iorque, Miami, Boston, Orlando
city-Los_Angeles = Los Angeles, São Francisco
city-Mexico_City = Cidade do México
city-Montevideo = Montevidéu
city-Asuncion = Assunção
city-Tokyo = Tóquio
city-Shanghai = Xangai, Pequim
city-Seoul = Seul
city-Kolkata = Nova Délhi, Mumbai
quiet-hours = das { $begin }h às { $end }h
quiet-none = desligado

orders =
    🛡 <b>Respostas automáticas</b>
    Eu respondo por você, na hora, em todas as suas partidas. Ninguém fica sabendo o que você escolheu aqui. Toque para mudar.

privacy =
    🔐 <b>O que eu guardo</b>
    • Seu ID do Telegram (não o telefone), seu primeiro nome e o idioma do seu Telegram
    • Seus ajustes, com seu fuso e sua noite, e suas respostas automáticas
    • Suas viagens, e quanto você costuma demorar para jogar, para prever a duração das partidas
    • As jogadas das suas partidas, e o nome do grupo de cada uma
    • Suas notas, vitórias e recordes, e as análises que você pediu
    • Suas partidas do dia, e em quais grupos você está, para o placar
    • Por um dia, o seu acesso ao histórico de uma partida dos outros

    Não guardo a conversa do grupo.

    Dá para apagar quase tudo. Antes, eu mostro o que sai e o que fica.
erase-confirm =
    🧹 <b>Apagar seus dados, em todos os grupos?</b> Não dá para desfazer.

    <b>O que eu apago</b>
    • Seu nome, suas notas, seus recordes e suas análises
    • Seu placar do dia, sua sequência e a lista do seu histórico
    • Seus horários, suas viagens e seu tempo de resposta
    • Suas respostas automáticas e suas escolhas contra os robôs

    <b>O que fica</b>
    • As mensagens que eu já mandei, com o seu nome, nos grupos e para os outros jogadores
    • As cópias de segurança antigas de quem cuida do bot, até serem trocadas
    • Suas jogadas e ausências, ligadas só ao seu ID, porque a partida é dos outros também
    • Seu idioma, os avisos que você desligou e a data em que apagou

    Nas partidas em andamento, você continua jogando, mas aparece como “Jogador” e um número. Seu nome só volta, nelas também, se você entrar numa mesa nova.
erased = 🧹 Pronto, apaguei seus dados. Só volto a guardar seu nome se você entrar numa mesa nova.
name-kept-again = 🔐 Como você entrou numa mesa nova, voltei a guardar seu nome. Para apagar de novo, mande /privacidade.

button-add-to-group = 👥 Num grupo
button-help = ❓ Ajuda
button-help-table = 🪑 Na mesa
button-help-options = 🎲 Modos
button-help-more = 🗂 E mais
button-seats = 👥 { $count }
button-deal = ▶️ Dar as cartas
button-deal-instead = Largar essa e começar outra
button-previous = ‹ Anterior
button-next = Próxima ›
button-other-games = Outros jogos
button-my-record = Meus números
button-standing-orders = 🛡 Respostas automáticas
button-erase = 🧹 Apagar meus dados…
button-erase-now = Sim, pode apagar
