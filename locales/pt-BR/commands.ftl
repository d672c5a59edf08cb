### Commands, and their lines in Telegram's menu. A name is 1 to 32 of a-z, 0-9 and _.

command-join = entrar
command-join-about = Sentar à mesa, ou retomar seu lugar
command-leave = sair
command-robot = robo
command-start = comecar
command-kick = tirar
command-cancel = cancelar
command-table = mesa
command-table-about = Mostrar a mesa de novo
command-hand = mao
command-hint = dica
command-pause = pausar
command-resume = continuar
command-matches = partidas
command-matches-about = Suas partidas em andamento
command-ranking = ranking
command-ranking-about = Quem manda na mesa
command-rules = regras
command-rules-about = Aprender a jogar
command-deck = baralho
command-deck-about = Ver ou mudar as cartas do Café
command-help = ajuda
command-help-about = Como usar o bot
command-config = config
command-config-about = Idioma, ritmo, avisos e mais
command-privacy = privacidade
command-hello = start
command-daily = dodia
command-daily-about = A partida do dia, igual para todos
command-invite = convidar
command-invite-about = Jogar com amigos, sem grupo, por um link
command-tournament = torneio
command-tournament-about = Abrir um torneio, ou ver como ele está
command-callme = avisar
command-history = historico
command-away = viagem
command-back = voltei
command-tutorial = tutorial
command-tutorial-about = Aprender jogando, em 2 minutos

# In private, any of these words switches to this language, with or without a slash.
language-words = portugues portuguese
