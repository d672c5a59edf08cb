### What the rest of the bot says of the game.

cafe-name = Café da Tarde
cafe-emoji = ☕
cafe-about = Jogar Café da Tarde, a dois ou em turma
cafe-open = ☕ Jogar Café da Tarde
cafe-pitch = Baixe pares de doces, roube os pares dos outros e faça mais pontos.
cafe-aim = Baixe pares de doces e tente roubar os pares dos outros. Quando as cartas acabam, vence quem tiver mais pontos.
cafe-pitch-for-two = Baixe pares de doces, roube os do adversário e faça mais pontos.
cafe-aim-for-two = Baixe pares de doces e tente roubar os do adversário. Quando as cartas acabam, vence quem tiver mais pontos.
# Typed after the command, its words ask for no mode.
cafe-plain-mode = cafezinho (uma rodada)
cafe-claim-first = Comi um doce: eu começo
cafe-goes-first = começa

cafe-mode-best_of_3 = melhor de 3
cafe-mode-best_of_3-word = melhor3
cafe-mode-best_of_3-hint = três rodadas, somando os pontos
cafe-mode-short = curto
cafe-mode-short-word = curto
cafe-mode-short-hint = só metade do baralho
cafe-mode-no_promos = sem promos
cafe-mode-no_promos-word = sempromos
cafe-mode-no_promos-hint = menos cartas especiais, bom para aprender
cafe-mode-forgetful = esquecido
cafe-mode-forgetful-word = esquecido
cafe-mode-forgetful-hint = quem esquece de repor a mão perde pontos
cafe-mode-safe_first = protegido
cafe-mode-safe_first-word = protegido
cafe-mode-safe_first-hint = ninguém rouba o seu primeiro par
cafe-feat-theft = 💰 Maior roubo: { $name }, com { $size } pontos
cafe-feat-duel = ⚔️ Maior disputa: { $name }, com { $size } cartas
cafe-daily-result = { $score } pts
cafe-score-with-unit = { $score } pontos
