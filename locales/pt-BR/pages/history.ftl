### The history of a finished match.

history-in-private = 📜 O histórico de cada um fica no privado.
history-none = 📜 Você ainda não tem nenhuma partida no histórico. Bora jogar?
history-list =
    📜 <b>Seu histórico</b>
    Toque numa partida para ver as cartas de todo mundo, jogada a jogada.
history-heading = 📜 { $title }
history-hand = { $name }: { $cards }
history-no-cards = sem cartas
history-turn = jogada { $number } de { $last }
history-game-over = 🏁 <b>Fim de jogo!</b>
history-table-after = <b>Como ficou a mesa</b>
history-by-stand_in = <i>Um robô decidiu no lugar de { $name }.</i>
history-fact-paused = ⏸ A partida foi pausada.
history-fact-cancelled = ✖️ A partida foi cancelada.
history-fact-hint_taken = 💡 Você pediu uma dica.
history-seal =
    🔏 <b>O que o lacre prova</b>
    A ordem do baralho sai de um número sorteado, a semente. O lacre é a impressão digital dela: ficou em Detalhes desde a primeira carta, e nenhuma outra semente daria o mesmo. Então as cartas já estavam decididas antes de alguém jogar, e ninguém trocou nada depois.

    Lacre: <code>{ $seal }</code>
    Semente: <code>{ $seed }</code>
history-seal-holds = ✅ Conferi agora: a semente bate com o lacre que guardei ao dar as cartas.
history-seal-broken = ⚠️ <b>A semente não bate com o lacre que guardei ao dar as cartas.</b> Avise quem cuida do bot.
history-seal-not-kept = Desta partida eu não guardei o lacre: compare com o que estava na mesa.
history-replays = ✅ Refiz as { $count } jogadas com esse baralho, e todas valem.
history-seal-limits =
    Ele não prova que o sorteio foi honesto, nem que quem cuida do bot não espiou. Para conferir sem mim, calcule o SHA-256 da semente: ele começa com o lacre.
    <code>printf { $seed } | sha256sum</code>
history-file = 📄 O registro desta partida de { $game }: a semente e todas as jogadas, sem nomes. O programa <code>carteado replay</code> refaz tudo a partir dele.
history-fact-went_away = 🧳 { $name } avisou que ia viajar.

button-history = 📜 Histórico
button-history-mine = 📜 Ver meu histórico
button-past-match = { $emoji } { $date } { $time } · { $outcome } · { $place }
button-past-matches = ‹ Minhas partidas
button-newer = ‹ Mais novas
button-older = Mais antigas ›
button-turn-by-turn = ▶️ Jogada a jogada
button-summary = ‹ Resumo
button-seal = 🔏 Lacre
button-record-file = 📄 Arquivo
history-computers = Os robôs jogaram no nível { $levels }.
history-winners = <b>{ $winners }.</b>
history-hands-before = <b>As mãos, antes da jogada</b>
button-leap-back = Voltar { $count }
button-leap-on = Avançar { $count }
button-all-hands = Todas as mãos
button-the-picture = Ver a imagem
