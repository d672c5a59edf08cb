### Lobbies, invitations and calls.

invite-which = 💌 <b>Jogue com quem quiser, sem precisar de grupo.</b> Eu dou um link, e quem tocar nele senta à sua mesa. Qual jogo?
invite-in-private = 💌 Convite é para jogar sem grupo, e sai pelo privado. Aqui, é só mandar /cafe ou /trio.
invite-link =
    💌 Mande este link para quem você quer chamar:
    { $link }
invite-link-withdrawn = 🔒 O link foi desativado, e ninguém mais entra por ele.
invite-joined = ✅ <b>Você entrou na mesa de { $name }!</b> Quando alguém tocar em Começar, suas cartas chegam aqui.

lobby-full-of-computers = Mesa cheia, e já dá para começar! Quem entrar agora fica no lugar de um robô.

invite-pitch = Bora jogar { $game }?

call-rematch = 🔁 <b>{ $name } chamou você para a revanche!</b>
call-invitation = 💌 <b>{ $name } chamou você para jogar!</b>
call-asked = 🔔 <b>{ $name } abriu uma mesa</b>, e você pediu para eu avisar.

lobby-declined = 🙅 Não vem: { $names }
lobby-split = Somos { $count }! Ao começar, eu divido a turma em { $tables } mesas.
lobby-open = mesa aberta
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

button-share = 📤 Enviar o link
button-copy = 📋 Copiar
button-new-link = 💌 Criar um link novo
button-withdraw-link = 🔒 Desativar link
button-call-rival = 📣 Chamar { $name } ({ $ahead } × { $behind })
button-decline-call = Agora não
button-refuse-calls = 🔕 Não quero mais convites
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
button-shorter = 💡 Modo { $mode }: cerca de { $length }
