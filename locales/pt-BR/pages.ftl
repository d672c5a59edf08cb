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

    <b>Na mesa</b>
    /entrar, /sair, /robo, /comecar
    /pausar, /continuar, /cancelar
    /mesa mostra a mesa de novo, e /mao, as suas cartas

    <b>Modos e ritmos</b>
    <code>/cafe melhor3 curto sempromos esquecido protegido</code>
    <code>/trio picante</code>
    <code>/cafe sempressa</code>, <code>correspondencia</code> ou <code>familia</code>
    <code>/trio prazo=10min resposta=90s</code>
    <code>/cafe dificil</code> já chama um robô difícil

    <b>E mais</b>
    /partidas, /ranking, /regras, /config, /privacidade

rules-which = 📖 Qual jogo você quer aprender?
rules-heading = 📖 <b>{ $game }</b> · { $page } de { $pages }

matches = 🗂 <b>Suas partidas</b>
matches-none = 🗂 Você não está em nenhuma partida. Bora jogar?
matches-paused = pausada
matches-your-turn = <b>sua vez</b>
matches-their-turn = vez de { $name }
matches-in-private = 🗂 Mandei suas partidas no privado.
open-private-first = 💬 Ainda não consigo falar com você no privado. Toque aqui para abrir a conversa.

ranking = 📊 <b>Ranking do grupo</b>
ranking-empty = 📊 Ninguém terminou uma partida por aqui ainda. Bora estrear?
ranking-note = Todo mundo começa com nota 1000, e ela só muda em partidas com mais de uma pessoa.
ranking-rating = nota { $rating }
ranking-tally =
    { $wins ->
        [0] nenhuma vitória
        [one] 1 vitória
       *[other] { $wins } vitórias
    } em { $matches ->
        [one] 1 partida
       *[other] { $matches } partidas
    }
record = 📊 <b>Seu histórico</b>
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
    Se não estiver aqui, mande assim: <code>/config fuso America/New_York</code>
config-own =
    ⚙️ <b>Seus ajustes</b>
    Valem para todas as suas partidas. Toque para mudar.
config-language = Idioma: { $language }
config-pace = Ritmo: { $pace }
config-timezone = Fuso: { $city }
config-quiet = Silêncio: { $quiet }
config-quiet_weekends = Silêncio no fim de semana
config-pictures = Mostrar imagens
config-follow = Acompanhar a mesa no privado
config-reminders = Lembrar antes do prazo
config-losses = Avisar quando me roubarem
city-Sao_Paulo = São Paulo
city-Lisbon = Lisboa
quiet-hours = das { $begin }h às { $end }h
quiet-none = desligado

orders =
    🛡 <b>Respostas automáticas</b>
    Eu respondo por você, na hora, em todas as suas partidas. Ninguém fica sabendo o que você escolheu aqui. Toque para mudar.

privacy =
    🔐 <b>O que eu guardo</b>
    • Seu ID do Telegram (não o telefone), seu primeiro nome e o idioma do seu Telegram
    • Seus ajustes e respostas automáticas
    • As jogadas das suas partidas, e o nome do grupo de cada uma
    • Suas notas, vitórias e recordes

    Não guardo a conversa do grupo.

    Você pode apagar seu nome, suas notas e seus recordes. As jogadas ficam, ligadas só ao ID, porque a partida é dos outros também. Se você falar comigo de novo, volto a guardar o nome.
erase-confirm = Quer mesmo apagar seu nome, suas notas e seus recordes, em todos os grupos? Não dá para desfazer.
erased = 🧹 Pronto, apaguei seu nome, suas notas e seus recordes.

button-add-to-group = 👥 Jogar num grupo
button-previous = ‹ Anterior
button-next = Próxima ›
button-other-games = Outros jogos
button-my-record = Meu histórico
button-standing-orders = 🛡 Respostas automáticas
button-erase = 🧹 Apagar meu nome e minhas notas
button-erase-now = Sim, pode apagar
