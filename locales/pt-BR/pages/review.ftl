### The review of a finished match.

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
button-review = 🔍 Análise
button-see-turn = Jogada { $number }
