### Rankings and records.

level-tally = 📊 No { $level }: { $tally }
level-hinted-wins = { $count } com dica
invite-record = Por convite

ranking-month = 📊 <b>{ $game }</b>: o ranking de { $month }
ranking-month-empty = Ninguém venceu neste mês ainda.
ranking-month-note = Leva o mês quem tiver mais vitórias.
ranking-all = 📊 <b>{ $game }</b>: o ranking geral
ranking-all-empty = Nenhuma partida valeu para o ranking ainda.
ranking-champions = 📊 <b>{ $game }</b>: quem levou cada mês
ranking-champions-empty = O primeiro título do mês sai quando ele acabar.
ranking-champion = Em { $month }, <b>{ $name }</b>, com { $wins }.
ranking-champion-shared = Em { $month }, <b>{ $names }</b>, com { $wins } cada.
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

ranking-empty = 📊 Nenhuma partida entre pessoas valeu para o ranking daqui ainda. Bora estrear?
ranking-note = A nota começa em 1000, e sobe quando você fica à frente de outras pessoas. Nas primeiras partidas, pode subir até com derrota.
ranking-rating = nota { $rating }
ranking-place = { $number }. <b>{ $name }</b>
ranking-tally =
    { $matches ->
        [one] 1 partida
       *[other] { $matches } partidas
    }, { $wins ->
        [0] ainda sem vitória
        [one] 1 vitória
       *[other] { $wins } vitórias
    }
record = 📊 <b>Seus números</b>
record-empty = 📊 Nenhuma partida sua entrou na conta ainda.

button-next-level = ⬆️ Encarar o nível { $level }
button-ranking-month = Mês
button-ranking-all = Geral
button-ranking-champions = Títulos
button-my-record = Meus números
ranking-last-champion = 👑 <b>{ $name }</b> levou o mês de { $month }.
ranking-last-champion-shared = 👑 <b>{ $names }</b> dividiram o mês de { $month }.
ranking-no-win-yet = Ainda sem vitória: { $names }.
champion = 👑 <b>{ $name } levou o mês de { $month }</b> no { $game }, com { $wins }! O mês novo começa do zero.
champion-shared = 👑 <b>{ $names } dividiram o mês de { $month }</b> no { $game }, com { $wins } cada! O mês novo começa do zero.
wins =
    { $count ->
        [0] 0 vitórias
        [one] 1 vitória
       *[other] { $count } vitórias
    }
in-matches =
    { $count ->
        [one] em 1 partida
       *[other] em { $count } partidas
    }
podium-month = { $month }
podium-all = Ranking geral
