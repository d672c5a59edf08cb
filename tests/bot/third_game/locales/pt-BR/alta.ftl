alta-name = Carta Alta
alta-emoji = 🔝
alta-about = Jogar Carta Alta
alta-open = 🔝 Jogar Carta Alta
alta-pitch = A maior carta leva a vaza.
alta-plain-mode = simples
alta-claim-first = Eu começo
alta-goes-first = começa
alta-rules-1 = Mostre uma carta. A maior leva a vaza.

alta-board = Na mesa: { $cards }
alta-tricks = vazas: { $count }
alta-question = Qual você mostra?
alta-showed = { $name } mostrou { $card }.
alta-button = Mostrar { $card }
