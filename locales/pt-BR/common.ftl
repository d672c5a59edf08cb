### Small parts that many screens use. Messages are Telegram HTML; arguments arrive escaped.

language-name = 🇧🇷 Português
listing = { $most } e { $last }
either = { $most } ou { $last }
you = Você
you-object = você
an-admin = Um admin
heading = <b>{ $text }</b>
bullet = • { $text }
title = { $emoji } <b>{ $game }</b>
unnamed = Jogador { $number }
anonymous = Sem nome
solo-place = Contra os robôs
solo-level = nível { $level }
transcript = { $game } · semente { $seed }

duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] 1 dia
       *[other] { $count } dias
    }
no-clock = sem relógio
date =
    { $weekday ->
        [1] seg.
        [2] ter.
        [3] qua.
        [4] qui.
        [5] sex.
        [6] sáb.
       *[7] dom.
    } { $day }/{ $month }
date-in-full =
    { $weekday ->
        [1] segunda
        [2] terça
        [3] quarta
        [4] quinta
        [5] sexta
        [6] sábado
       *[7] domingo
    }, { $day }/{ $month }
deadline = ⏳ Você tem até { $when }

pace-live = ao vivo
pace-unhurried = sem pressa
pace-correspondence = por correspondência
pace-family = em família
pace-custom = personalizado
pace-with-clock = { $name } ({ $turn } para jogar, { $answer } para responder)
pace-for-each-move = { $name } ({ $turn } por jogada)
pace-without-clock = { $name } (sem relógio: se alguém sumir, dá para pedir que um robô jogue)

level-easy = fácil
level-medium = médio
level-hard = difícil

persona-grandma = Vovó
persona-grandma-character = sempre cabe mais um pedaço
persona-uncle = Tio Zeca
persona-uncle-character = é pavê ou pra comer?
persona-aunt = Tia Cida
persona-aunt-character = leva a sobra no pote de sorvete
persona-baker = Seu Manel
persona-baker-character = da padaria, não vende fiado
persona-cousin = Juninho
persona-cousin-character = raspa a panela do brigadeiro
persona-neighbour = Dona Neide
persona-neighbour-character = só veio pedir açúcar

pace-live-word = aovivo
pace-unhurried-word = sempressa
pace-correspondence-word = correspondencia
pace-family-word = familia
clock-turn-word = prazo
clock-answer-word = resposta
count-seats-word = lugares
count-rounds-word = rodadas
for-two = a dois
for-two-word = adois

level-easy-word = facil
level-medium-word = medio
level-hard-word = dificil
invite-place = por convite
invite-place-with = com { $names }
table-number = mesa { $number }
short-date = { $day }/{ $month }
ordinal = { $place }º

button-rules = 📖 Regras
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-back = ‹ Voltar
button-close = ✖️ Fechar
button-back-to-match = ‹ Voltar ao jogo
button-open-private = 💬 Abrir o privado
button-to-hand = { $emoji } { $game } · { $place }
button-to-hand-short = { $emoji } { $place }
button-previous = ‹ Anterior
button-next = Próxima ›
name-of = de { $name }
name-whom = { $name }
and-others = mais { $count }
persona-grandma-of = da { $name }
persona-grandma-whom = a { $name }
persona-uncle-of = do { $name }
persona-uncle-whom = o { $name }
persona-aunt-of = da { $name }
persona-aunt-whom = a { $name }
persona-baker-of = do { $name }
persona-baker-whom = o { $name }
persona-cousin-of = do { $name }
persona-cousin-whom = o { $name }
persona-neighbour-of = da { $name }
persona-neighbour-whom = a { $name }
card-counted =
    { $count ->
        [one] { $card }
       *[other] { $count } cartas de { $card }
    }
