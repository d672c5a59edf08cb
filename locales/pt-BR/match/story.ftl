### What has happened since the reader last acted.

fact-slowed_after_a_stop = ⏱ A partida ficou muito tempo parada, então voltou sem pressa.
urgent = ❗ <b>{ $text }</b>
had-no-answer = Você não tinha como responder.

made-by-clock =
    { $conceded ->
        [1] 🤖 <b>Seu tempo acabou sem resposta.</b>
       *[0] 🤖 <b>Seu tempo acabou, e joguei no seu lugar.</b>
    }
made-by-vote = 🤖 <b>A mesa votou, e joguei no seu lugar.</b>
made-by-stand_in = 🤖 <b>Um robô jogou no seu lugar.</b>
made-by-order = 🛡 <b>Usei sua resposta automática:</b>
made-by-plan =
    { $answered ->
        [1] 📌 <b>Usei a resposta que você deixou pronta.</b>
       *[0] 📌 <b>Fiz a jogada que você deixou pronta:</b>
    }
made-earlier =
    { $count ->
        [one] 🤖 Antes disso, fiz mais 1 jogada por você.
       *[other] 🤖 Antes disso, fiz mais { $count } jogadas por você.
    }
one-more-miss = ⚠️ Mais um atraso, e um robô assume.
one-more-miss-pauses = ⚠️ Mais um atraso, e eu pauso o jogo.
rest = <i>E também:</i>
whole-story = <i>Tudo, na ordem:</i>
in-detail = <i>Como foi:</i>
remarks = <i>({ $remarks })</i>

remark-clock =
    { $conceded ->
        [1] { $name } não respondeu a tempo
       *[0] o tempo acabou, e joguei por { $name }
    }
remark-vote = a mesa votou, e joguei por { $name }
remark-stand_in = um robô jogou por { $name }

fact-paused = ⏸ <b>{ $name } pausou a partida.</b> Qualquer um da mesa pode continuar.
fact-resumed = ▶️ { $name } retomou a partida.
fact-time_given = ⏳ { $name } deu a { $whom } mais { $time }.
fact-time_given-self = ⏳ { $name } pediu mais { $time }.
fact-pace_changed = ⏱ { $name } mudou o ritmo: { $pace }.
fact-slowed_after_an_outage = 🔌 Fiquei fora do ar por cerca de { $time }. Para ninguém perder a vez, mudei o ritmo para sem pressa.
fact-pace_declined = ⏱ { $name } preferiu manter o ritmo.
fact-left = 🚪 { $name } saiu, e um robô assumiu.
fact-lost_seat = 💤 { $name } deixou o tempo acabar duas vezes seguidas, e um robô assumiu.
fact-came_back = ✋ { $name } está de volta.
fact-became_host = 👑 { $name } passou a comandar a mesa.
fact-cancelled = ✖️ <b>{ $name } cancelou a partida.</b>
fact-reopened = ↩️ { $name } reabriu a partida.
fact-plan_lapsed = 📌 A mesa mudou, e a jogada que você deixou pronta não vale mais.
fact-went_away = 🧳 { $name } viajou.
