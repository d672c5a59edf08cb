### What has happened since the reader last acted.

fact-slowed_after_a_stop = ⏱ A partida ficou muito tempo parada, então voltou sem pressa.

made-by-clock =
    { $conceded ->
        [1] 🤖 <b>Seu tempo acabou sem resposta.</b>
       *[0] 🤖 <b>Seu tempo acabou, e joguei por você.</b>
    }
made-by-vote = 🤖 <b>A mesa votou, e joguei por você.</b>
made-by-stand_in = 🤖 <b>Um robô jogou por você.</b>
made-by-plan = <i>Foi a jogada que você deixou pronta.</i>
made-earlier = 🤖 Um robô jogou por você enquanto você esteve fora. Esta foi a última volta da mesa:
one-more-miss = ⚠️ Se o seu tempo acabar de novo, um robô assume o seu lugar.
one-more-miss-pauses = ⚠️ Se o seu tempo acabar de novo, eu pauso a partida.
remarks = <i>({ $remarks })</i>

remark-clock =
    { $conceded ->
        [1] { $name } não respondeu a tempo
       *[0] o tempo acabou, e joguei por { $name }
    }
remark-vote = a mesa votou, e joguei por { $name }

fact-paused = ⏸ <b>{ $name } pausou a partida.</b> Qualquer um da mesa pode continuar.
fact-resumed = ▶️ { $name } retomou a partida.
fact-time_given = ⏳ { $name } deu a { $whom } mais { $time }.
fact-time_given-self = ⏳ { $name } pediu mais { $time }.
fact-pace_changed = ⏱ { $name } mudou o ritmo: { $pace }.
fact-slowed_after_an_outage = 🔌 Fiquei fora do ar por cerca de { $time }. Para ninguém perder a vez, mudei o ritmo para sem pressa.
fact-went_back = ⏪ <b>Tive que restaurar um backup, e a partida voltou a este ponto.</b> O que foi jogado depois se perdeu.
went-back-unranked = A partida não vale mais para o ranking.
fact-pace_declined = ⏱ { $name } preferiu manter o ritmo.
fact-left = 🚪 { $name } saiu, e um robô assumiu.
fact-removed = 🚫 Um admin tirou { $name } da mesa, e um robô assumiu.
fact-lost_seat = 💤 { $name } deixou o tempo acabar duas vezes seguidas, e um robô assumiu.
fact-came_back = ✋ { $name } está de volta.
fact-became_host = 👑 { $name } passou a comandar a mesa.
fact-cancelled = ✖️ <b>{ $name } cancelou a partida.</b>
fact-reopened = ↩️ { $name } reabriu a partida.
fact-plan_lapsed = 📌 A mesa mudou, e a jogada que você deixou pronta não vale mais.
fact-went_away = 🧳 { $name } viajou.
answered-by-order = <i>Usei sua resposta automática. { $played }</i>
answered-by-plan = <i>Usei a resposta que você deixou pronta. { $played }</i>
answered-by-no_choice = Você não tinha como responder.
gave-in = Você não jogou carta em resposta.
round-ended = 🏁 <b>Fim da rodada { $number }.</b> No placar, { $scores }.
round-score = { $name } tem { $points }
round-began = <b>Começou a rodada { $number }</b>, com cartas novas.
before-the-round-ended = Pouco antes de ela acabar:
