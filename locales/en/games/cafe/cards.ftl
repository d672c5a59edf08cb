### The cards. A deck's own card gets one of these names, and its drawing, if its id and name are the same.

cafe-card-pudim = Flan
cafe-card-bolo_cenoura = Carrot Cake
cafe-card-torta_limao = Lime Pie
cafe-card-sonho = Doughnut
cafe-card-brigadeiro = Brigadeiro
cafe-card-beijinho = Beijinho
cafe-card-pamonha = Pamonha
cafe-card-pacoca = Paçoca
cafe-card-biscoito = Cookie
cafe-card-bolinho_chuva = Fritter
cafe-card-pao_manteiga = Buttered Roll
cafe-card-cafe = Coffee
cafe-card-chai = Chai
cafe-card-cha = Tea
cafe-card-pao_queijo = Cheese Bread
cafe-card-dividir_conta = Split the Bill
cafe-card-fechados = We’re Closed
cafe-card-fininho = Sneak Out
cafe-card-cadeirada = Chair Smash
cafe-card-geleia = Pepper Jam
cafe-card-bolo_podre = Rotten Cake
cafe-card-bolo_cenoura-short = Carrot
cafe-card-torta_limao-short = Pie
cafe-card-pao_manteiga-short = Roll
cafe-card-pao_queijo-short = Cheese
cafe-card-dividir_conta-short = Bill
cafe-card-fechados-short = Closed
cafe-card-fininho-short = Sneak
cafe-card-geleia-short = Jam
cafe-card-bolo_podre-short = Rotten
cafe-yours =
    { $id ->
        [custom] your set of { $card }
       *[other] your { $card }
    }

cafe-kind-sweet-emoji = 🍬
cafe-kind-dunk-emoji = 🥐
cafe-kind-drink-emoji = ☕
cafe-kind-cheese-emoji = 🧀
cafe-kind-split-emoji = 🧾
cafe-kind-close-emoji = 🔒
cafe-kind-jam-emoji = 🌶
cafe-kind-rotten-emoji = 🤢
cafe-kind-dodge-emoji = 🏃
cafe-kind-reflect-emoji = 🪑
cafe-kind-dunk-hint = <b>{ $card }</b>: a sweet that is worth its { $value } points only with a drink in the set.
cafe-kind-sweet-hint = <b>{ $card }</b>: a sweet worth { $value }.
cafe-kind-drink-hint = <b>{ $card }</b>: a wild worth { $value }. It pairs with, steals and defends any sweet.
cafe-kind-cheese-hint = <b>{ $card }</b>: a wild worth { $value }. It wins a challenge at once, and locks its set.
cafe-kind-split-hint = <b>{ $card }</b>: deals someone’s top set round the table, starting with whoever played it. Each card is then locked.
cafe-kind-close-hint = <b>{ $card }</b>: locks all that you have laid, so nobody can steal it.
cafe-kind-jam-hint = <b>{ $card }</b>: takes someone’s top set out of the game.
cafe-kind-rotten-hint = <b>{ $card }</b>: worth { $value } points to whoever you choose.
cafe-kind-dodge-hint = <b>{ $card }</b>: keep it to escape when someone splits your set.
cafe-kind-reflect-hint = <b>{ $card }</b>: sends back a try to split or burn your set. It stops no theft.
cafe-how-to-score = <i>A sweet pairs with, steals and defends its own kind. Your points are the cards that you lay, and only the top set can be stolen. Nobody can touch what is 🔒.</i>
