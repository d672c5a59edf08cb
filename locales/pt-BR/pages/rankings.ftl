### Rankings and records.

level-tally = 📊 No { $level }: { $tally }
level-hinted-wins =
    { $count ->
        [one] mais 1 vitória com dica
       *[other] mais { $count } vitórias com dica
    }
invite-record = Por convite

ranking-month = 📅 <i>Este mês ({ $month })</i>
ranking-month-empty = Nenhuma partida ainda.
ranking-month-note = Ganha o mês quem tiver mais vitórias. No empate, quem subiu mais na nota.
ranking-all = 🏛 <i>Desde sempre</i>
ranking-all-empty = Nenhuma partida ainda.
ranking-champions = 👑 <i>Quem ganhou cada mês</i>
ranking-champions-empty = O primeiro título sai quando o mês acabar.
ranking-champion =
    👑 { $month }: <b>{ $name }</b>, com { $wins ->
        [one] 1 vitória
       *[other] { $wins } vitórias
    }
month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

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

button-next-level = ⬆️ Encarar o nível { $level }
button-everyone = { $game }: ver todos
button-ranking-month = Mês
button-ranking-all = Geral
button-ranking-champions = Títulos
button-my-record = Meus números
