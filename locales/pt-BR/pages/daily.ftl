### The deal of the day.

daily-place = do dia { $date }
daily-intro = 📅 Mesmas cartas para todos, uma chance, sem dicas. No fim, comparo você com o robô difícil no seu lugar.
daily-heading =
    📅 <b>Partida do dia { $date }</b>
    Mesmas cartas para todos, uma chance, sem dicas. A meta é superar o robô difícil, que joga as mesmas cartas.
daily-ends = ⏳ Fim do dia: { $when }
daily-opens = 🔒 Histórico e análise abrem no fim do dia, em /historico: { $when }
daily-late = Você terminou depois do fim do dia: vale para a sequência, mas o placar já virou.
daily-result-heading = 📅 <b>Partida do dia { $date }</b>
daily-result = { $score } pts, { $ordinal } lugar
daily-share-line = Para compartilhar: <code>{ $line }</code>
daily-own = Você: <b>{ $result }</b>
daily-par = O robô difícil, no seu lugar: { $result }
daily-above = 🟢 Você foi melhor que ele!
daily-level = 🟡 Você empatou com ele.
daily-below = 🔴 Desta vez ele foi melhor.
daily-streak =
    { $count ->
        [one] 🔥 Sequência: 1 dia
       *[other] 🔥 Sequência: { $count } dias seguidos
    }
daily-share = { $emoji } Carteado, { $game } do dia { $date }
daily-share-above = 🟢 melhor que o robô difícil
daily-share-level = 🟡 igual ao robô difícil
daily-share-below = 🔴 atrás do robô difícil
daily-nobody = Ninguém daqui jogou ainda.
daily-to-play = Você ainda não jogou.
daily-begun = Você começou, e falta terminar.
daily-unscored = Você já usou a sua chance, e ela está fora do placar.
daily-more = … e mais { $count }
daily-bring-friends = O placar mostra a turma dos seus grupos. Mande /dodia por lá!

button-daily = 📅 Partida do dia
button-daily-play = { $emoji } { $game } do dia
button-daily-board = 📅 Placar do dia
button-daily-refresh = 🔄 Atualizar o placar
button-daily-share = 📤 Compartilhar
button-daily-copy = 📋 Copiar
button-daily-yesterday = { $emoji } Rever ontem
