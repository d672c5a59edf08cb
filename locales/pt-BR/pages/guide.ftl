### The welcome, the help, tutorials, and playing alone.

welcome = 👋 Oi! Eu sou o <b>Carteado</b>, e dou as cartas de dois jogos, para 2 a 6 pessoas:
welcome-game =
    <b>{ $game }</b>
    { $pitch }
welcome-group = <b>Escolha um jogo para abrir uma mesa.</b> A turma entra com um toque e, se faltar gente, eu completo com robôs. Turma grande? Mande /torneio.
welcome-private = <b>Escolha um jogo para jogar agora, contra os robôs.</b> Contra um só, mande <code>/cafe adois</code>. Se é a sua primeira vez, o tutorial ensina em 2 minutos.

help =
    🃏 <b>Como usar</b>
    Escolha um jogo aqui embaixo, ou mande /cafe ou /trio. Num grupo, eu abro uma mesa para a turma. No privado, você joga contra os robôs, ou contra um só com <code>/cafe adois</code>. Daí em diante é tudo nos botões.

    Quer o Café com os seus doces? Mande /baralho.
    Perdeu a partida de vista? Mande /mesa.
help-table =
    🪑 <b>Na mesa</b>
    /entrar e /sair, a qualquer hora
    /robo chama um robô, e /tirar libera um lugar
    /comecar dá as cartas
    /pausar, /continuar e /cancelar
    /mesa mostra a mesa de novo, e /mao, as suas cartas
    /avisar chama você quando abrirem a próxima

    Alguém passou do ponto? Um admin pode usar /tirar até no meio da partida, e barrar a pessoa nas mesas e nos rankings do grupo.
help-options =
    🎲 <b>Modos e ritmos</b>
    O modo muda as regras, e o ritmo é o tempo de cada jogada. Os dois ficam no botão Opções da mesa, mas dá para pedir direto:

    <code>/cafe adois</code> é uma mesa só para dois. No privado, é você contra um robô
    <code>/cafe lugares=4</code> divide a turma em mesas de 4
    <code>/cafe curto</code> usa só metade do baralho
    <code>/cafe melhor3</code> tem três rodadas
    <code>/trio picante</code> muda o jeito de vencer
    <code>/cafe sem pressa</code> dá 4 horas por jogada, e <code>correspondencia</code>, um dia
    <code>/cafe familia</code> não tem relógio
    <code>/cafe prazo=10min resposta=90s</code> escolhe o tempo para jogar e para se defender
    <code>/cafe dificil</code> já chama um robô difícil
help-more =
    🗂 <b>E mais</b>
    /tutorial ensina jogando, e /dodia dá a partida do dia
    /dica sugere uma jogada quando você joga só com robôs
    /torneio abre um torneio no grupo, com rodadas e final
    /convidar abre uma mesa sem grupo, por um link
    /partidas mostra as suas partidas em andamento, e /historico, as que acabaram
    /regras ensina os jogos, e /ranking mostra quem manda na mesa
    /baralho mostra as cartas do Café, e deixa você trocar pelas suas
    /viagem avisa que você vai ficar uns dias fora, e /voltei, que chegou
    /config muda idioma, imagens, avisos e o horário em que você dorme
    /privacidade diz o que eu guardo
did-you-mean = 🤔 Você quis dizer /{ $command }?
not-understood = 🤔 Essa eu não entendi. Comigo é quase tudo pelos botões.

solo-setup =
    { $count ->
        [one] Você contra 1 robô, no nível <b>{ $level }</b>.
       *[other] Você contra { $count } robôs, no nível <b>{ $level }</b>.
    }
solo-seats = <b>Quantos jogadores, contando você?</b>
solo-running = Você já tem uma partida em andamento. Se tocar em <b>Começar outra partida</b>, eu encerro aquela e dou as cartas deste jeito.
solo-level-chosen = Combinado: os robôs vêm no nível <b>{ $level }</b>. Qual jogo?
rules-which = 📖 Qual jogo você quer aprender?
rules-heading = 📖 <b>{ $game }</b> · { $page } de { $pages }

tutorial-which =
    🎓 <b>Aprenda jogando</b>
    Uma partida de 2 minutos, no privado, em que eu ensino uma coisa por jogada. Qual jogo?
tutorial-place = tutorial
tutorial-done = O tutorial não conta no ranking. Que tal uma partida de verdade, no nível fácil?
tutorial-done-go-back = Agora é para valer: volte para a sua partida, e boa sorte!

button-invite = Com amigos
button-add-to-group = Num grupo
button-help = ❓ Ajuda
button-help-table = 🪑 Na mesa
button-help-options = 🎲 Modos
button-help-more = 🗂 E mais
button-deal = Dar as cartas
button-deal-instead = Começar outra partida
button-change-computers = Nível e número de robôs
button-change-mode = Trocar o modo
button-new-match = Nova partida
button-other-games = Outros jogos
button-tutorial = 🎓 Tutorial
button-learn-game = 🎓 Aprender { $game }
button-play-for-real = ▶️ Jogar de verdade
button-back-to-real-match = ‹ Voltar à partida de verdade
