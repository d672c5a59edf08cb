### The lobby, the table, the hand and the result.

lobby-open = mesa aberta
under-way = em andamento
not-begun = ainda não começou
lobby-host = 👑 comanda a mesa
lobby-called = 📣 Falta responder: { $names }
lobby-expires = ⚠️ Se ninguém começar, eu fecho a mesa. Prazo: { $when }
lobby-remove = <b>Quem sai da mesa?</b> Um robô, qualquer um tira. Uma pessoa, só { $name } ou um admin, e ela não volta a esta mesa.
call-accepted = ✅ Você está na mesa. Suas cartas chegam aqui quando a partida começar.
lobby-unreachable = ⚠️ falta abrir o privado
lobby-modes = 🎲 Modo: { $modes }
lobby-pace = ⏱ Ritmo: { $pace }
lobby-nights = 🌙 À noite, o relógio para
lobby-length = ⌛ Dura cerca de { $length }
lobby-mode-hint = • <b>{ $mode }</b>: { $hint }
lobby-missing =
    { $count ->
        [one] Falta 1 para começar. Chame alguém, ou um robô.
       *[other] Faltam { $count } para começar. Chame a turma, ou uns robôs.
    }
lobby-offer-computers =
    { $count ->
        [one] <b>Falta 1 na mesa.</b> Quer completar com um robô?
       *[other] <b>Faltam { $count } na mesa.</b> Quer completar com robôs?
    }
lobby-ready = Já dá para começar!

wait-turn = 👉 Vez de { $name }
wait-answer = 👉 Esperando a resposta de { $name }
wait-computer = 💭 { $name } está pensando…
pace-proposal = ⏱ <b>Querem acelerar a partida</b>: { $pace }. Falta o sim de: { $names }
pace-offer = ⏱ <b>Dá para acelerar de novo</b>: { $pace }. Falta o sim de: { $names }
wait-stranded = Sem prazo, porque { $name } ainda não abriu a conversa comigo.
votes =
    { $count ->
        [one] 🗳 1 voto para um robô fazer a jogada
       *[other] 🗳 { $count } votos para um robô fazer a jogada
    }
paused-asked = ⏸ Partida pausada. Qualquer um da mesa pode continuar.
paused-unattended = ⏸ Pausei a partida porque ninguém estava jogando.
ending-soon = ⚠️ Se ninguém mexer, eu encerro a partida. Prazo: { $when }
table-unreachable =
    { $count ->
        [one] ⚠️ { $names }, toque em <b>Abrir o privado</b> para receber suas cartas.
       *[other] ⚠️ { $names }, toquem em <b>Abrir o privado</b> para receber as cartas.
    }
seal = 🔏 Lacre <code>{ $hash }</code>: no fim, prova que ninguém mexeu no baralho.
host-and-pace = 👑 { $name } comanda a mesa · ⏱ { $pace }
seat-is-yours = (você)

hand-turn = { $emoji } <b>Sua vez</b>
hand-answer = { $emoji } <b>É com você!</b>
hand-cards = <b>Sua mão:</b> { $cards }
hand-empty = Você está sem cartas.
hand-waiting = Eu aviso quando for a sua vez.
hand-plan = 📌 Jogada pronta: { $move }
hand-plan-kept = 📌 Você tem uma jogada pronta.
hand-idle = 💤 Seu tempo acabou duas vezes seguidas, então um robô está jogando por você. O lugar continua seu.
hand-choose-plan = <b>O que você quer deixar pronto?</b> Eu jogo na sua vez. Se o alvo tiver mudado, pergunto de novo.
hand-left = 🚪 Você saiu, e um robô está jogando por você. O lugar continua seu.
hand-gone = 🚪 Você saiu do grupo, e um robô está jogando por você. Se voltar, mande /entrar por lá.

winners =
    { $count ->
        [one] { $names } venceu
       *[other] { $names } empataram e venceram
    }
game-over = 🏁 <b>Fim de jogo: { $winners }!</b>
game-over-won = 🏁 <b>Fim de jogo: você venceu!</b>
stand-in-of = Robô de { $name }
result-forfeits = <i>Não vale para { $names }: só conta para quem joga pelo menos metade das vezes e fica até o fim.</i>
result = 🏆 <b>{ $winners }</b> no { $game }!
result-seed =
    🔏 Ninguém mexeu no baralho, e o 📜 Histórico mostra como conferir.
    Lacre: <code>{ $seal }</code>
    Semente: <code>{ $seed }</code>

ending-cancelled = A partida foi cancelada.
ending-reopen = Quem estava na mesa pode reabrir. Prazo: { $when }
ending-left-alone = Você saiu, então encerrei a partida.
ending-expired = Ninguém começou a partida, então fechei a mesa.
ending-abandoned = A partida ficou parada tempo demais, então encerrei.
ending-deserted = Todo mundo saiu, então encerrei a partida.
ending-set-aside = Não consegui ler esta partida, então deixei guardada. Quem cuida do bot pode procurar por <code>{ $id }</code>.

reminder =
    { $count ->
        [one] ⏰ A mesa está esperando por você!
       *[other] ⏰ Tem { $count } mesas esperando por você!
    }
reminder-in-group = ⏰ { $name }, é com você! Toque em <b>Jogar</b>

which-join = Em qual partida você quer entrar?
which-leave = De qual partida você quer sair?
which-robot = O robô vai para qual mesa?
which-start = Qual partida você quer começar?
which-cancel = Qual partida você quer cancelar?
which-table = Qual mesa você quer ver?
which-pause = Qual partida você quer pausar?
which-resume = Qual partida você quer continuar?
which-kick = Quem você quer tirar da mesa?

## Answers to a tap, which only the presser sees

toast-joined = Você está na mesa!
toast-rematch-in-group = Você está na mesa da revanche, no grupo.
toast-back = O lugar é seu de novo!
toast-leave = Você saiu da mesa.
toast-kick = Lugar liberado.
toast-time = Prazo aumentado.
toast-plan = Combinado: eu jogo na sua vez.
toast-pace = Ritmo definido.
toast-pace-proposed = Anotado. O ritmo só acelera quando todo mundo topar.
toast-keep = O ritmo fica como está.
toast-pause = Partida pausada.
toast-cancel = Partida cancelada.
toast-done = Feito!
toast-first = Então você começa, se ninguém passar na frente.
toast-voted =
    { $missing ->
        [0] Decidido: vou fazer a jogada.
        [one] Voto anotado. Falta 1.
       *[other] Voto anotado. Faltam { $missing }.
    }
toast-table = A mesa está no fim da conversa.
toast-database-damaged = Uma parte dos meus dados estragou, e por isso não consegui fazer o que você pediu. Avise quem cuida do bot.
toast-database-away = Não consegui salvar agora. A partida está segura, e vou tentar de novo em instantes.
toast-seen = Esse toque eu já recebi.
toast-fault = Deu um erro aqui, e nada mudou. Tente de novo.

## Buttons. A row holds about 34 letters, half a row 16, and a third 10.

button-join = ✋ Entrar
button-leave = 🚪 Sair
button-start = ▶️ Começar
button-fill = 🤖 Completar e começar
button-wait = Esperar mais gente
button-add-easy = 🤖 Fácil
button-add-medium = 🤖 Médio
button-add-hard = 🤖 Difícil
button-remove = ❌ { $name }
button-remove-someone = ❌ Tirar alguém…
button-accept-call = ✋ Topo!
button-modes = 🎲 Modo
button-pace = ⏱ Ritmo
button-rules = 📖 Regras
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-back = ‹ Voltar
button-close = ✖️ Fechar
button-back-to-match = ‹ Voltar ao jogo
button-open-private = 💬 Abrir o privado
button-my-hand = Minha mão
button-in-private = No privado
button-cards = ❓ Cartas
button-play = Jogar
button-group = Ver o grupo
button-options = ⚙️ Opções
button-pause = ⏸ Pausar
button-resume = ▶️ Continuar a partida
button-more-time = ⏳ Mais tempo para { $name }
button-more-time-for-me = ⏳ Preciso de mais tempo
button-agree = 👍 Topo acelerar
button-disagree = Prefiro assim
button-vote = 🗳 Votar: jogar por { $name }
button-leave-match = 🚪 Sair
button-come-back = ✋ Retomar meu lugar
button-plan = 📌 Deixar uma jogada pronta
button-unplan = Desfazer a jogada pronta
button-never-mind = Deixa pra lá
button-undo = ↩️ Reabrir a partida
button-rematch = 🔁 Revanche
button-ranking = 📊 Ranking
button-to-hand = { $emoji } { $game } · { $place }
button-to-hand-short = { $emoji } { $place }
button-which = { $emoji } { $name } · { $pace }
button-which-state = { $emoji } { $name } · { $state }
button-show-table = Mostrar a mesa
