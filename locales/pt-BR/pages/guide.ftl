### The welcome, the help, tutorials, and playing alone.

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

tutorial-which =
    🎓 <b>Aprenda jogando</b>
    Uma partida de 2 minutos, no privado, em que eu ensino uma coisa por jogada. Qual jogo?
tutorial-place = tutorial
tutorial-done = O tutorial não conta no ranking. Que tal uma partida de verdade, no nível fácil?

button-invite = 💌 Com amigos
button-add-to-group = 👥 Num grupo
button-help = ❓ Ajuda
button-help-table = 🪑 Na mesa
button-help-options = 🎲 Modos
button-help-more = 🗂 E mais
button-seats = 👥 { $count }
button-deal = ▶️ Dar as cartas
button-deal-instead = Largar essa e começar outra
button-other-games = Outros jogos
button-tutorial = 🎓 Tutorial
button-learn-game = 🎓 Aprender { $game }
button-play-for-real = ▶️ Jogar de verdade
