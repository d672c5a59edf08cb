## The page of `carteado demo`

demo-title = Carteado
demo-tagline = demo
demo-language-name = English
demo-offline = No connection. Is the demo still running in the terminal?
demo-failed = That did not work. Try again.
demo-ok = OK
demo-cancel = Cancel

## The people

demo-first-person = Ana
demo-second-person = Bruno
demo-third-person = Carla
demo-playing-as = You are
demo-add-person = Invite someone else
demo-add = Add
demo-name = Name
demo-language = Telegram language

## The chats

demo-chats = Chats
demo-group = Group
demo-private = Private
demo-unread = unread:
demo-unread-silent = unread, silent:
demo-group-title = The Souza family
demo-members = { $count } members
demo-only-for = private chat with { $name }
demo-intro = Your cards arrive here. Nobody else sees this chat.
demo-start = Start
demo-message = Message
demo-send = Send
demo-commands = Commands
demo-picture = Picture sent by the bot
demo-no-answer = The bot did not answer.
demo-outside-link = This link leads out of the demo:
demo-rings = This message would ring your phone
demo-only-you = Only you see this
demo-passed-on = Sent by a friend
demo-share = Send the link to
demo-shared-with = Link sent to
demo-copied = Copied

## The clock

demo-skip = Move the clock ahead
demo-now = Now:
demo-skip-hour = Skip an hour
demo-skip-day = Skip a day
