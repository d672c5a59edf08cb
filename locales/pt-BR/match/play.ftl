### The table and the hand. A row of buttons holds about 34 letters in private, and 27 in a group.

hint = 💡 <b>{ $move }</b>. { $why }

wait-turn = <b>É a vez de { $name }.</b>
wait-answer = <b>Falta { $name } responder.</b>
wait-computer = { $name } está pensando…
pace-proposal =
    { $count ->
        [one] ⏱ <b>{ $name } quer acelerar a partida</b>: { $pace }. Falta o sim de: { $names }
       *[other] ⏱ <b>Querem acelerar a partida</b>: { $pace }. Falta o sim de: { $names }
    }
pace-offer = ⏱ <b>Dá para acelerar de novo</b>: { $pace }. Falta o sim de: { $names }

wait-stranded = Sem prazo, porque { $name } ainda não abriu a conversa comigo.
votes =
    { $count ->
        [one] 🗳 1 voto para um robô fazer a jogada
       *[other] 🗳 { $count } votos para um robô fazer a jogada
    }
paused-asked = ⏸ Partida pausada. Qualquer um da mesa pode continuar.
paused-unattended = ⏸ Pausei a partida porque ninguém estava jogando.
table-unreachable =
    { $count ->
        [one] { $names }, toque em <b>{ $button }</b> para ver as suas cartas.
       *[other] { $names }, toquem em <b>{ $button }</b> para ver as cartas.
    }
seal = <b>Lacre</b> <code>{ $hash }</code>: no fim da partida, ele prova que ninguém mexeu no baralho.
host-and-pace = { $name } comanda a mesa. O ritmo é { $pace }.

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
hand-removed = 🚫 Um admin tirou você desta partida, e um robô ficou no seu lugar. Não dá para voltar para ela.
with-deadline = { $text } ⏳{"\u00A0"}até{"\u00A0"}{ $when }

hand-watch-the-group = Eu aviso quando for a sua vez, e conto as cartas que apareceram.

traveller = 🧳 { $name } volta { $day }
traveller-waits = 🧳 A mesa espera { $name } até { $day }
traveller-you = 🧳 Um robô joga por você até { $day }. O lugar continua seu.
traveller-you-waits = 🧳 Seu relógio está parado até { $day }

answer-ahead = 📌 <b>E se { $name } jogar mais uma carta?</b> Você já pode deixar a resposta pronta.
answer-ahead-no-choice = 📌 <b>Se { $name } jogar mais uma carta, você não tem outra.</b> Já deixamos combinado? Assim ninguém espera por você.
answer-is-ready = 📌 Se { $name } jogar mais uma carta, sua resposta está pronta: { $move }.
orders-hold-now = <b>Já vale para a pergunta de agora:</b>
orders-would = • { $name }: { $move }
lesson = 🎓 <i>Passo { $number } de { $last }.</i> { $text }

button-hint = Dica
button-play-here = Jogar aqui no grupo
button-pace = ⏱ Ritmo
button-my-hand = Minha mão
button-in-private = No privado
button-cards = Ajuda
button-play = Ver minhas cartas
button-group = Ver o grupo
button-options = Opções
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
button-answer-ahead = Nesse caso: { $label }
button-answer-ahead-short = 📌 { $label }
button-answer-later = Prefiro decidir na hora
button-offer-orders = 🛡 Ver respostas automáticas
button-orders-one-by-one = ⚙️ Ajustar cada resposta…
turn-order = A ordem é: { $names }.
seat-in-words = <b>{ $name }</b>: { $standing }.
seat-of-a-computer = <b>{ $name }</b> (robô): { $standing }.
help-title = <b>Como se joga</b>
details-title = <b>A mesa por escrito</b>
story-title = <b>Tudo o que aconteceu desde a sua última jogada</b>
blow-by-blow = <b>A briga, carta por carta</b>
sign-help = ❓
sign-details = 🔎
sign-hint = 💡
button-details = Detalhes
button-earlier = Ver as jogadas anteriores
