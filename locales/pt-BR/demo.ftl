## A página de `carteado demo`

demo-title = Carteado
demo-tagline = demonstração
demo-language-name = Português
demo-offline = Sem conexão. A demonstração ainda está rodando no terminal?
demo-failed = Não deu certo. Tente de novo.
demo-ok = OK
demo-cancel = Cancelar

## As pessoas

demo-first-person = Ana
demo-second-person = Bruno
demo-third-person = Carla
demo-playing-as = Você é
demo-add-person = Chamar mais alguém
demo-add = Adicionar
demo-name = Nome
demo-language = Idioma do Telegram

## As conversas

demo-chats = Conversas
demo-group = Grupo
demo-private = Privado
demo-unread = não lidas:
demo-unread-silent = não lidas, sem som:
demo-group-title = Família Souza
demo-members = { $count } membros
demo-only-for = conversa privada de { $name }
demo-intro = É aqui que chegam as suas cartas. Ninguém mais vê esta conversa.
demo-start = Iniciar
demo-message = Mensagem
demo-send = Enviar
demo-commands = Comandos
demo-picture = Imagem enviada pelo bot
demo-no-answer = O bot não respondeu.
demo-outside-link = Este link leva para fora da demonstração:
demo-rings = Esta mensagem faria o seu celular tocar
demo-only-you = Só você vê isto
demo-passed-on = Enviado por um contato
demo-share = Mandar o link para
demo-shared-with = Link enviado para
demo-copied = Copiado

## O relógio

demo-skip = Adiantar o relógio
demo-now = Agora:
demo-skip-hour = Pular 1 hora
demo-skip-day = Pular 1 dia
