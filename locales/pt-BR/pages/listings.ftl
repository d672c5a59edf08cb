### Replies that list matches, or ask which one is meant.

call-me-withdrawn = 🔕 Tudo bem, não vou mais avisar. Se mudar de ideia, mande /avisar.
call-me-needs-private = 🔔 Anotado! Só falta você abrir o privado, para eu conseguir avisar.
seated-already =
    { $slow ->
        [1] Você já está numa mesa lenta de <b>{ $game }</b> aqui.
       *[0] Você já está numa mesa ao vivo de <b>{ $game }</b> aqui.
    } Para abrir outra assim, termine essa ou use /sair. Em outro ritmo, pode abrir já.
can-be-reopened =
    { $count ->
        [one] Essa partida foi encerrada antes do fim, mas ainda dá para continuar de onde parou.
       *[other] Essas partidas foram encerradas antes do fim, mas ainda dá para continuar de onde pararam.
    }
under-way = em andamento
not-begun = ainda não começou

which-join = Em qual partida você quer entrar?
which-leave = De qual partida você quer sair?
which-robot = O robô vai para qual mesa?
which-start = Qual partida você quer começar?
which-cancel = Qual partida você quer cancelar?
which-table = Qual mesa você quer ver?
which-pause = Qual partida você quer pausar?
which-resume = Qual partida você quer continuar?
which-hint = A dica é para qual partida?
which-kick = Quem você quer tirar?

matches = 🗂 <b>Suas partidas</b>
matches-none = 🗂 Você não está em nenhuma partida. Bora jogar?
matches-paused = pausada
matches-cancelled = cancelada
matches-your-turn = <b>sua vez</b>
matches-their-turn = vez de { $name }
matches-in-private = 🗂 Mandei suas partidas no privado.
hand-in-private = 🃏 Mandei sua mão no privado.
open-private-first = 💬 Ainda não consigo falar com você no privado. Toque aqui para abrir a conversa.

button-open-live = Abrir mais uma, ao vivo
button-open-unhurried = Abrir mais uma, sem pressa
button-call-me = 🔔 Me avise da próxima mesa
button-which = { $emoji } { $name } · { $pace }
button-which-state = { $emoji } { $name } · { $state }
button-reopen-which = ↩️ Reabrir { $emoji } { $which }
button-show-table = Mostrar a mesa
