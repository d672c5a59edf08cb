### Invitations, several tables in a group, and its rankings.

command-invite = convidar
command-invite-about = Jogar com amigos, sem grupo, por um link
command-callme = avisar
invite-which = 💌 <b>Jogue com quem quiser, sem precisar de grupo.</b> Eu dou um link, e quem tocar nele senta à sua mesa. Qual jogo?
invite-in-private = 💌 Convite é para jogar sem grupo, e sai pelo privado. Aqui, é só mandar /cafe ou /trio.
invite-link =
    💌 Mande este link para quem você quer chamar:
    { $link }
invite-link-withdrawn = 🔒 O link foi desativado, e ninguém mais entra por ele.
invite-joined = ✅ <b>Você entrou na mesa de { $name }!</b> Quando alguém tocar em Começar, suas cartas chegam aqui.
lobby-full-of-computers = Mesa cheia, e já dá para começar! Quem entrar agora fica no lugar de um robô.
invite-pitch = Bora jogar { $game }?
invite-place = por convite
invite-record = Por convite
invite-place-with = com { $names }
call-rematch = 🔁 <b>{ $name } chamou você para a revanche!</b>
call-invitation = 💌 <b>{ $name } chamou você para jogar!</b>
call-asked = 🔔 <b>{ $name } abriu uma mesa</b>, e você pediu para eu avisar.
call-me-withdrawn = 🔕 Tudo bem, não vou mais avisar. Se mudar de ideia, mande /avisar.
call-me-needs-private = 🔔 Anotado! Só falta você abrir o privado, para eu conseguir avisar.
lobby-declined = 🙅 Não vem: { $names }
rivalry = ⚔️ Placar: você { $ahead } × { $behind } { $name }
config-invitations = Receber convites e revanches
table-number = mesa { $number }
lobby-split = Somos { $count }! Ao começar, eu divido a turma em { $tables } mesas.
seated-already =
    { $slow ->
        [1] Você já está numa mesa lenta de <b>{ $game }</b> aqui.
       *[0] Você já está numa mesa ao vivo de <b>{ $game }</b> aqui.
    } Para abrir outra assim, termine essa ou use /sair. Em outro ritmo, pode abrir já.
button-open-live = Abrir mais uma, ao vivo
button-open-unhurried = Abrir mais uma, sem pressa
usual-modes =
    🎲 <b>Modos de costume</b>
    As mesas novas do grupo já abrem com os que estiverem marcados. Só um admin muda.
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
rating-change = nota { $rating } ({ $change })
tally = 📅 Vitórias de hoje: { $wins }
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
toast-call-me = 🔔 Combinado: aviso no privado quando abrirem a próxima mesa.
toast-decline = Tudo bem, fica para a próxima.
toast-decline-for-good = Não mando mais convites. Para voltar a receber, use /config.
toast-call = Convite enviado.
toast-unlink = Link desativado.
refusal-too-many-tables = Já tem { $limit } mesas por aqui, que é o limite. Entre numa delas, ou espere uma acabar.
refusal-rematch-while-seated = Você já está em outra mesa desse grupo. Termine aquela, ou saia dela, antes da revanche.
refusal-link-withdrawn = Esse convite não vale mais. Peça um link novo a quem chamou você.
refusal-called-already = Essa pessoa já foi chamada.
refusal-cannot-call = Não consigo chamar essa pessoa agora. Mande o link para ela.
refusal-only-in-a-group = Isso só funciona num grupo.
button-invite = 💌 Com amigos
button-share = 📤 Enviar o link
button-copy = 📋 Copiar
button-new-link = 💌 Criar um link novo
button-withdraw-link = 🔒 Desativar link
button-call-rival = 📣 Chamar { $name } ({ $ahead } × { $behind })
button-decline-call = Agora não
button-refuse-calls = 🔕 Não quero mais convites
button-call-me = 🔔 Me avise da próxima mesa
button-usual-modes = 🎲 Modos de costume
button-everyone = { $game }: ver todos
button-ranking-month = Mês
button-ranking-all = Geral
button-ranking-champions = Títulos
group-hand-opening = 🃏 Abrindo as suas cartas…
button-play-here = Jogar aqui
refusal-invitation-host-only = Só { $name }, que comanda a mesa, pode fazer isso.
