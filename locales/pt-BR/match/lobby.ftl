### Lobbies, invitations and calls. A row of buttons holds about 27 letters in a group, and 21 with large text.

## Who is in, and what they will play

lobby-open = mesa aberta
lobby-seated = <b>Na mesa:</b> { $names }.
lobby-count =
    { $count ->
        [one] Tem 1 jogador na mesa.
       *[other] Tem { $count } jogadores na mesa.
    }
lobby-computer = { $name } (robô { $level })
lobby-goes-first = { $name } ({ $note })
lobby-called = Falta responder: { $names }.
lobby-declined = Não vem: { $names }.
lobby-mode = Modo <b>{ $mode }</b>: { $hint }.
lobby-modes =
    { $count ->
        [one] Modo <b>{ $modes }</b>.
       *[other] Modos: <b>{ $modes }</b>.
    }
lobby-clock = Cada um tem { $turn } para jogar
lobby-clocks = Cada um tem { $turn } para jogar e { $answer } para se defender
lobby-nights = { $clock }, sem contar a noite (horário de { $city }).
lobby-no-clock = Cada um joga quando puder.
lobby-clock-for-answers = Cada um joga quando puder, mas tem { $answer } para se defender.
lobby-table-size = Mesas de { $seats } lugares.
lobby-group-deck = Com o baralho do grupo: veja em /baralho.
lobby-your-deck = Com o seu baralho: veja em /baralho.
lobby-their-deck = Com o baralho de { $name }: veja em /regras.
lobby-length = A partida leva { $length }.
length-about = cerca de { $time }
length-range = de { $least } a { $most }

## The next step

lobby-missing =
    { $count ->
        [one] <b>Falta 1 jogador.</b>
       *[other] <b>Faltam { $count } jogadores.</b>
    }
lobby-one-is-enough = <b>Com mais uma pessoa já dá para jogar.</b>
lobby-join = Quem ainda não entrou, é só tocar em Entrar. Para jogar com robôs, toque em Começar.
lobby-join-for-two = Quem topa? É só tocar em Entrar. Para jogar contra um robô, toque em Começar.
lobby-two-may-start = <b>Já dá para jogar a dois</b>: é só tocar em Começar. Quem ainda não entrou, a hora é agora.
lobby-rematch-waits =
    🔁 <b>Revanche! Só falta { $name } topar</b>, e eu dou as cartas. Desta vez, quem começa é { $first }.
lobby-ready = <b>Já dá para começar!</b> Quem ainda não entrou, a hora é agora.
lobby-full = <b>Mesa completa!</b> É só tocar em Começar.
lobby-split =
    <b>Já dá para começar!</b> Como são { $count }, { $tables ->
        [one] eu aperto todo mundo numa mesa só.
       *[other] eu divido a turma em { $tables } mesas.
    }
lobby-play-here = Dá para jogar aqui mesmo, no grupo.
lobby-needs-private =
    { $count ->
        [one] { $names }, as suas cartas chegam no privado: abra a conversa comigo.
       *[other] { $names }, as cartas chegam no privado: abram a conversa comigo.
    }
lobby-everyone = Pessoal
lobby-went-back = ⏪ Tive que restaurar um backup, e a mesa voltou a como estava. Confira se você ainda está nela.
lobby-expires = ⚠️ Se ninguém começar, eu fecho a mesa. ⏳ { $when }
lobby-offer-computers =
    { $count ->
        [one] <b>Falta 1 jogador.</b> Quer completar com um robô?
       *[other] <b>Quer completar a mesa com { $count } robôs?</b>
    }
lobby-offer-two = <b>Querem jogar a dois, só vocês?</b> Se preferirem, eu chamo um robô para completar.
toast-seated-two = Você já está na mesa. Toque em Começar para jogar a dois, ou espere mais gente.
toast-seated-full = Você já está na mesa. É só tocar em Começar.
toast-seated-rematch = Você já topou. Agora só falta { $name }.
toast-seated-waiting = Você já está na mesa. Agora é esperar mais gente, ou tocar em Começar para jogar com robôs.
toast-seated-ready = Você já está na mesa. Quando todo mundo tiver entrado, toque em Começar.
joined-another = { $name }, você pediu { $asked }, mas já tinha uma mesa aberta, no modo { $has }, e você entrou nela. Antes de começar, dá para mudar em <b>Opções</b>.
asked-mode = o modo { $modes }
asked-seats = mesas de { $seats }
asked-computer = um robô { $level }
split-done = Como eram { $people } pessoas, dividi a turma em { $tables } mesas.
split-here = Nesta ficaram { $names }.

## A first match. A pop-up holds 200 characters, with the game's aim.

newcomer-aim = 🎓 <b>Como se joga:</b> { $aim }
newcomer-offer = Quer treinar enquanto espera? Leva 2 minutos, e eu aviso quando for a sua vez.
toast-joined-new = Você entrou! { $aim } Para treinar antes, toque em Tutorial.
toast-real-turn = É a sua vez na partida de verdade, e o tempo está correndo! Jogue lá primeiro: o tutorial espera.

## Options

lobby-option-mode = <b>Modo</b> muda as regras. Agora: { $modes }.
lobby-option-pace = <b>Ritmo</b> é o tempo de cada jogada. Agora: { $pace }.
lobby-option-players = Em <b>Jogadores</b> você chama robôs ou tira alguém.
mode-plain = normal
modes-choose = <b>Marque os modos que quiser:</b>
mode-hint = • <b>{ $mode }</b>: { $hint }
lobby-choose-pace = <b>Quanto tempo cada um tem?</b>
lobby-character = 🤖 { $name }: <i>{ $character }</i>
lobby-add-computer = <b>Quer chamar um robô?</b> Escolha o nível.
lobby-who-starts = Eu sorteio quem joga primeiro. Quem quiser ser o primeiro pode pedir no botão “eu começo”.
lobby-remove = <b>Quem você quer tirar da mesa?</b> Robô, qualquer um tira. Pessoa, só { $name } ou um admin, e ela não entra mais nesta mesa.

## Invitations and calls

invite-which = 💌 <b>Jogue com quem quiser, sem precisar de grupo.</b> Eu faço um convite, e você manda para os amigos. Qual jogo?
invite-in-private = 💌 O convite é para jogar sem grupo, então eu faço no privado. Aqui, é só mandar /cafe ou /trio.
invite-link =
    <b>Mande este convite para os amigos.</b> Quem tocar no link entra na sua mesa:
    { $link }
invite-link-for-two =
    <b>Mande este convite para quem vai jogar com você.</b> É só a pessoa tocar no link:
    { $link }
invite-link-withdrawn = Você desativou o link, e ninguém mais entra por ele.
invite-joined = ✅ <b>Você entrou na mesa de { $name }!</b>
invite-more = Convide mais alguém, ou comece já com robôs.
invite-wait = Quando a partida começar, as suas cartas chegam aqui.
invite-ready = <b>Já dá para começar!</b> Se ainda vem mais gente, é só esperar.
invite-two-may-start = <b>Já dá para jogar a dois</b>: é só tocar em Começar. Se ainda vem mais gente, espere.
invite-rivals = <b>Quem você quer chamar?</b> Ao lado de cada nome está o placar de vocês, em todas as partidas por convite.
invite-pitch = Bora jogar { $game } comigo? { $pitch } É aqui no Telegram mesmo: é só tocar no link.
call-rematch = 🔁 <b>{ $name } chamou você para a revanche!</b>
call-invitation = 💌 <b>{ $name } chamou você para jogar!</b>
call-asked = 🔔 <b>{ $name } abriu uma mesa</b>, e você pediu para eu avisar.
call-accepted = ✅ Você está na mesa. Quando a partida começar, as suas cartas chegam aqui.
call-deals =
    { $starts ->
        [1] Se você topar, eu já dou as cartas, e desta vez você começa.
       *[0] Se você topar, eu já dou as cartas.
    }

## Buttons

button-join = Entrar
button-leave = Sair
button-start = Começar
button-fill = Completar e começar
button-start-for-two = Jogar a dois
button-start-with-a-computer = Jogar com um robô
button-for-two = Mesa só para dois
button-wait = Esperar mais gente
button-shorter = Encurtar: { $length }
button-learn-now = 🎓 Aprender jogando
button-modes = Modo
button-lobby-pace = Ritmo
button-players = Jogadores
button-add-easy = + Fácil
button-add-medium = + Médio
button-add-hard = + Difícil
button-remove = ❌ { $name }
button-remove-someone = Tirar alguém
button-more-names = Mais nomes ›
button-share = Enviar o convite
button-copy = Copiar o convite
button-new-link = Criar um link novo
button-withdraw-link = Desativar o link
button-rivals = Chamar quem já jogou comigo
button-call-rival = Chamar { $name } ({ $ahead } × { $behind })
button-accept-call = Topo!
button-decline-call = Agora não
button-refuse-calls = Não quero mais convites
