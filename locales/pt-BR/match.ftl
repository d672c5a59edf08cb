### The lobby, the table, the hand and the result.

lobby-open = mesa aberta
lobby-seat = { $number }. <b>{ $name }</b>
lobby-unreachable = ⚠️ falta abrir o privado
lobby-modes = 🎲 Modo: { $modes }
lobby-pace = ⏱ Ritmo: { $pace }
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
wait-computer = 🤖 { $name } está pensando…
votes =
    { $count ->
        [one] 🗳 1 voto para um robô fazer a jogada
       *[other] 🗳 { $count } votos para um robô fazer a jogada
    }
paused-asked = ⏸ Partida pausada. Qualquer um da mesa pode continuar.
paused-quiet = ⏸ Pausei a partida porque ninguém estava jogando.
table-unreachable =
    { $count ->
        [one] ⚠️ { $names }, toque em <b>Jogar</b> para receber suas cartas no privado.
       *[other] ⚠️ { $names }, toquem em <b>Jogar</b> para receber as cartas no privado.
    }
seal = 🔏 Lacre do baralho: <code>{ $hash }</code>

hand-turn = { $emoji } <b>Sua vez</b>
hand-answer = { $emoji } <b>É com você!</b>
hand-cards = <b>Sua mão:</b> { $cards }
hand-empty = Você está sem cartas.
hand-waiting = Eu aviso quando for a sua vez.
hand-plan = 📌 Jogada pronta: { $move }
hand-plan-lapsed = 📌 A jogada que você deixou pronta não vale mais.
hand-choose-plan = <b>O que você quer deixar pronto?</b> Eu jogo na sua vez. Se o alvo tiver mudado, pergunto de novo.
hand-quiet = 🤖 Seu tempo acabou duas vezes seguidas, então um robô está jogando por você. O lugar continua seu.
hand-left = 🤖 Você saiu, e um robô está jogando por você. O lugar continua seu.
hand-gone = 🤖 Você saiu do grupo, e um robô está jogando por você. Se voltar, mande /entrar por lá.

winners =
    { $count ->
        [one] { $names } venceu
       *[other] { $names } empataram e venceram
    }
game-over = 🏁 Fim de jogo: { $winners }!
result = 🏆 <b>{ $winners }</b> no { $game }!
result-seed =
    🔏 Semente: <code>{ $seed }</code>
    O SHA-256 dela é o lacre da mesa: ninguém mexeu no baralho.

ending-cancelled = A partida foi cancelada. Dá para desfazer por um dia.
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

place-taken = Já tem uma partida de <b>{ $game }</b> ({ $pace }) por aqui. Para abrir outra, termine essa ou use /cancelar.
which-join = Em qual partida você quer entrar?
which-leave = De qual partida você quer sair?
which-robot = O robô vai para qual mesa?
which-start = Qual partida você quer começar?
which-cancel = Qual partida você quer cancelar?
which-table = Qual mesa você quer ver?
which-pause = Qual partida você quer pausar?
which-resume = Qual partida você quer continuar?

## Answers to a tap, which only the presser sees

toast-joined = Você está na mesa!
toast-back = O lugar é seu de novo!
toast-left = Você saiu da partida.
toast-first = Então você começa, se ninguém passar na frente.
toast-more-time = Prazo aumentado.
toast-planned = Combinado: eu jogo na sua vez.
toast-voted =
    { $missing ->
        [0] Decidido: vou fazer a jogada.
        [one] Voto anotado. Falta 1.
       *[other] Voto anotado. Faltam { $missing }.
    }
toast-table = A mesa está no fim da conversa.
toast-database-away = Não consegui salvar agora. A partida está segura, e vou tentar de novo em instantes.
toast-seen = Esse toque eu já recebi.
toast-fault = Deu um erro aqui, e nada mudou. Tente de novo.
toast-too-fast = Calma, são muitos toques de uma vez. Espere um pouquinho.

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
button-modes = 🎲 Modo
button-pace = ⏱ Ritmo
button-rules = 📖 Regras
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-back = ‹ Voltar
button-open-private = 💬 Abrir o privado
button-my-hand = 🃏 Minha mão
button-play = Jogar
button-group = Ver o grupo
button-options = ⚙️ Opções
button-pause = ⏸ Pausar
button-resume = ▶️ Continuar a partida
button-more-time = ⏳ Mais tempo para { $name }
button-vote = 🗳 Votar: jogar por { $name }
button-orders = 🛡 Respostas
button-leave-match = 🚪 Sair da partida
button-come-back = ✋ Retomar meu lugar
button-plan = 📌 Deixar uma jogada pronta
button-unplan = Desfazer a jogada pronta
button-never-mind = Deixa pra lá
button-undo = ↩️ Reabrir a partida
button-rematch = 🔁 Revanche
button-ranking = 📊 Ranking
button-to-hand = { $emoji } { $place }
button-which = { $emoji } { $name } · { $pace }
button-show-table = Mostrar a mesa
button-open-live = Abrir outra, ao vivo
button-open-unhurried = Abrir outra, sem pressa
