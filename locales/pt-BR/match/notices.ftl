### Reminders, and other short messages that stand alone.

hand-here = 🃏 Dá para jogar por aqui mesmo: só você vê as suas cartas.
hand-here-or-in-private = 🃏 Mandei sua mão no privado. Se preferir, jogue por aqui mesmo: só você vê as suas cartas.
button-play-here-at = Jogar aqui · { $table }
group-hand-opening = 🃏 Abrindo as suas cartas…
reminder =
    { $count ->
        [one] ⏰ A mesa está esperando por você!
       *[other] ⏰ Tem { $count } mesas esperando por você!
    }
reminder-see-the-group = Chamei você também no grupo, lá no fim da conversa.
reminder-in-group = ⏰ { $name }, a mesa está esperando por você!
call-in-group = { $name }, é com você!
vote-open =
    🗳 Faz tempo que a mesa espera { $name }. { $count ->
        [one] Já dá para pedir que um robô faça essa jogada: basta um voto.
       *[other] Já dá para votar para um robô fazer essa jogada.
    }
vote-open-on-you =
    { $count ->
        [one] 🗳 { $name } já pode pedir que um robô faça essa jogada por você.
       *[other] 🗳 Os outros já podem votar para um robô fazer essa jogada por você.
    }
removed = Tiraram você desta mesa antes de a partida começar. Fica para a próxima!
removed-in-group = { $name }, tiraram você da mesa. Fica para a próxima!
announcement = 📣 <b>Aviso de quem cuida deste bot</b>

# Telegram deletes no message that is over 48 hours old, so these take the place of its words.
stub = <i>A conversa continua mais abaixo.</i>
stub-picture = <i>A partida, num momento anterior.</i>

unanswered-muted = Vi seu comando em <b>{ $group }</b>, mas não tenho permissão para escrever lá. Peça a um admin para me deixar enviar mensagens, nas permissões do grupo, e tente de novo.
unanswered-topic-closed = Vi seu comando em <b>{ $group }</b>, mas aquele tópico está fechado e não consigo escrever nele. Peça a um admin para reabrir, ou me chame em outro tópico.
unanswered-removed = Vi seu comando em <b>{ $group }</b>, mas me tiraram do grupo antes de eu responder. Peça a um admin para me adicionar de novo.
unanswered-slow-mode = Vi seu comando em <b>{ $group }</b>, mas o Telegram me mandou esperar para escrever lá, então a resposta vai demorar. Se o grupo está no modo lento, um admin pode desligar ou me colocar como admin.
unanswered-refused = Vi seu comando em <b>{ $group }</b>, mas o Telegram recusou minha resposta. Tente de novo e, se continuar assim, peça a um admin para conferir minhas permissões.
unanswered-hand-busy = O Telegram não me deixou abrir suas cartas em <b>{ $group }</b> a tempo: só posso escrever algumas vezes por minuto em cada grupo. Jogue por aqui, ou tente lá de novo daqui a pouco.
unanswered-hand-refused = Em <b>{ $group }</b> não consigo mostrar as cartas só para você, então elas ficam aqui no privado.
unanswered-hand-lost = O Telegram fechou as suas cartas em <b>{ $group }</b>, então elas continuam aqui no privado. Se quiser, é só abrir de novo pela mesa do grupo.
