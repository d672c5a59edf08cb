### The review of a finished match.

review-failed = Não consegui analisar essa partida. O histórico dela continua lá.
review-heading = 🔍 { $title }
review-accuracy =
    { $count ->
        [one] <b>Sua precisão: { $accuracy }%</b>, em 1 jogada importante
       *[other] <b>Sua precisão: { $accuracy }%</b>, em { $count } jogadas importantes
    }
review-nothing-to-judge = Não achei nenhuma decisão sua em que a escolha fizesse diferença, então não tem nota.
review-no-mistakes = 👏 Não achei nenhum erro claro.
review-made = Você escolheu “{ $move }”.
review-better = <b>Melhor seria “{ $move }”.</b> { $why }
review-partial = <i>A partida foi longa, então olhei só uma parte.</i>
review-without-hints = <i>As jogadas com dica ficaram de fora.</i>
review-method = <i>100% é jogar como eu jogaria no seu lugar, vendo só o que você via. A sorte não entra na conta.</i>
button-review = 🔍 Análise
button-see-turn = Ver o que aconteceu
review-moment = <b>Momento { $moment } de { $moments }</b>, na jogada { $number }
