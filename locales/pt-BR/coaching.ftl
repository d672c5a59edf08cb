### Hints, reviews and the record by level. A reason names a card without an article: a deck gives no genders.

button-hint = 💡 Dica
hint = 💡 <b>{ $move }</b>. { $why }
hints-taken =
    { $count ->
        [one] 💡 Partida jogada com 1 dica.
       *[other] 💡 Partida jogada com { $count } dicas.
    }
toast-hint = O resultado vai dizer que você usou dica.
refusal-hint-shown = A dica já está aí: é o botão com 💡.
refusal-no-hints = Dica, só quando você joga sem outras pessoas, e nunca na partida do dia.
level-tally = 📊 No { $level }: { $tally }
level-hinted-wins =
    { $count ->
        [one] mais 1 vitória com dica
       *[other] mais { $count } vitórias com dica
    }
button-next-level = ⬆️ Encarar o nível { $level }
button-review = 🔍 Análise
button-see-turn = Jogada { $number }
toast-reviewing = Estou analisando suas jogadas. Já mando aqui.
refusal-review-not-yours = A análise é só para quem jogou. Para ver a partida, toque em Histórico.
refusal-review-under-way = Ainda estou na sua outra análise. Peça esta quando ela chegar.
refusal-reviews-enough = Faço até { $limit } análises novas por hora para cada pessoa. Tente de novo mais tarde.
review-failed = Não consegui analisar essa partida. O histórico dela continua lá.
review-heading = 🔍 { $title }
review-accuracy =
    { $count ->
        [one] <b>Sua precisão: { $accuracy }%</b>, em 1 decisão que pesava
       *[other] <b>Sua precisão: { $accuracy }%</b>, em { $count } decisões que pesavam
    }
review-method-brief = <i>Só conta o que você podia ver.</i>
review-nothing-to-judge = Não achei nenhuma decisão sua em que a escolha fizesse diferença, então não tem nota.
review-no-mistakes = 👏 Não achei nenhum erro claro.
review-turn = <b>Jogada { $number }</b>
review-made = ❌ Você jogou: { $move }
review-better = ✅ Melhor seria: <b>{ $move }</b>. { $why }
review-partial = <i>A partida foi longa, então olhei só uma parte.</i>
review-without-hints = <i>As jogadas com dica ficaram de fora.</i>
review-method = <i>Só levo em conta o que dava para você ver na hora. 100% é sempre a melhor jogada que eu acho, e 0%, sempre a pior.</i>
cafe-cost = custou uns { $points } pontos
cafe-why-lays = Baixa um conjunto de { $card } que vale { $points }.
cafe-why-takes = Faz { $points } pontos de { $card } com o descarte, gastando uma carta só.
cafe-why-lays_safe = São { $points } pontos de { $card } que já ficam trancados.
cafe-why-covers = Cobre seus { $points } pontos de { $card } com um conjunto mais barato.
cafe-why-steals =
    { $count ->
        [one] Rende { $points } se { $name } não defender, e você tem 1 carta para essa briga.
       *[other] Rende { $points } se { $name } não defender, e você tem { $count } cartas para essa briga.
    }
cafe-why-steals_surely = { $name } não tem como defender: são { $points } pontos para você.
cafe-why-defends =
    { $count ->
        [one] Há { $points } pontos em jogo, e você tem 1 carta que defende.
       *[other] Há { $points } pontos em jogo, e você tem { $count } cartas que defendem.
    }
cafe-why-presses =
    { $count ->
        [one] Há { $points } pontos em jogo, e você ainda tem 1 carta para insistir.
       *[other] Há { $points } pontos em jogo, e você ainda tem { $count } cartas para insistir.
    }
cafe-why-wins_challenge = { $name } não tem como responder: os { $points } pontos são seus.
cafe-why-splits = Se { $name } não escapar, tem que dividir { $points } pontos de { $card }.
cafe-why-destroys = Se { $name } não devolver, perde { $points } pontos de { $card }.
cafe-why-locks = Tranca seus { $points } pontos, e ninguém rouba mais.
cafe-why-spoils = { $name } perde { $points } pontos.
cafe-why-spoils_leader = { $name } perde { $points } pontos, e nenhum rival seu tem mais.
cafe-why-dodges = Salva seus { $points } pontos de { $card }.
cafe-why-reflects = Devolve o ataque contra os { $points } pontos de { $name }.
cafe-why-no_answer = Você não tem carta para responder.
cafe-why-saves_card = Abre mão de { $points } pontos, mas guarda { $card } para depois.
cafe-why-keeps_wild = Não gasta coringa: você guarda { $card } para depois.
cafe-why-keeps_defence = Guarda { $card } na mão, para defender seus { $points } pontos de cima.
cafe-why-keeps_card = Guarda { $card }, que a sua jogada gastou.
cafe-why-nothing_to_lay = Não dá para fazer par nem roubar, então sai { $card }.
cafe-why-spare_card = { $card } não dá jogo agora: troque por uma carta nova.
cafe-why-draws = Troca { $card } por uma carta nova, e guarda o resto.
cafe-why-last_cards =
    { $count ->
        [0] O baralho acabou, e essa é a sua última carta.
        [one] O baralho acabou, então gaste devagar: ainda sobra 1 carta.
       *[other] O baralho acabou, então gaste devagar: ainda sobram { $count } cartas.
    }
cafe-why-refills =
    { $count ->
        [one] Falta 1 carta na sua mão.
       *[other] Faltam { $count } cartas na sua mão.
    }
trio-cost = custou um trio ou mais
trio-already-up = Você tinha acabado de virar { $numbers }.
trio-move-center = Virar a carta { $place } do centro
trio-move-low = Virar a menor de { $name }
trio-move-high = Virar a maior de { $name }
trio-move-my-low = Virar a sua menor
trio-move-my-high = Virar a sua maior
trio-why-winning_trio = Dá para garantir os três { $card } nesta vez, e eles vencem a partida.
trio-why-sure_trio = Dá para garantir os três { $card } nesta vez.
trio-why-trio_chance = Assim, a chance do trio de { $card } é de uns { $chance }%.
trio-why-keeps_hidden = A sua jogada mostrou uma carta nova, que podia dar um trio a um rival.
trio-why-shows_nothing = Trio agora é difícil. Ali tem um { $card } já visto, que não ajuda os rivais.
trio-why-own_card = Trio agora é difícil, e assim só aparece o seu { $card }.
trio-why-explores = Trio agora é difícil, e assim você vê uma carta nova.
