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
cafe-card-bolo_cenoura-short = Cake
cafe-card-torta_limao-short = Pie
cafe-card-pao_manteiga-short = Roll
cafe-card-pao_queijo-short = Bread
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

cafe-kind-dunk-hint = <b>{ $card }</b>: a sweet that is worth its { $value } points only with a drink in the set.
cafe-kind-sweet-hint = <b>{ $card }</b>: a sweet worth { $value }.
cafe-kind-drink-hint = <b>{ $card }</b>: a drink worth { $value }. It is wild: it pairs with, steals and defends any sweet.
cafe-kind-cheese-hint = <b>{ $card }</b>: a wild worth { $value } points. It pairs, steals and defends, and nobody can answer it. The set is then locked, apart from your stack.
cafe-kind-split-hint = <b>{ $card }</b>: deals someone’s top set round the table, sweets first, starting with whoever played it. Those cards are then locked.
cafe-kind-close-hint = <b>{ $card }</b>: locks all that you have laid, so nobody can steal it.
cafe-kind-jam-hint = <b>{ $card }</b>: destroys someone’s top set, and nobody gets those points.
cafe-kind-rotten-hint = <b>{ $card }</b>: whoever you choose loses { $value } points.
cafe-kind-dodge-hint = <b>{ $card }</b>: stops no theft. It only saves you from { $split }, the card that shares out a set. I will say when you can use it.
cafe-kind-reflect-hint = <b>{ $card }</b>: stops no theft. If a special card would share out or destroy your set, the attack turns on whoever played it. I will say when you can use it.
cafe-how-to-score = <b>The most points wins.</b> You lay pairs of sweets, one on top of another. Only the top set can be stolen, with the same sweet or a wild. Nobody can steal what is locked.
cafe-theirs =
    { $of } { $id ->
        [custom] set of { $card }
       *[other] { $card }
    }
cafe-theirs-short = { $of } { $card }

# A deck's own card gets the drawing whose words or emoji are in its name.
cafe-drawing-cupcake = cupcake muffin
cafe-drawing-bar = brownie fudge bar
cafe-drawing-candy = candy toffee truffle
cafe-drawing-tart = tart pie
cafe-drawing-macaron = macaron cookie biscuit
cafe-drawing-bowl = rice custard jelly
cafe-drawing-cake = cake cheesecake
cafe-drawing-lollipop = lollipop
cafe-drawing-ice_cream = ice gelato sundae
cafe-drawing-ice_pop = popsicle
cafe-drawing-heart = heart
cafe-drawing-star = star
cafe-drawing-mug = coffee tea cocoa latte
cafe-drawing-glass = juice lemonade shake
cafe-drawing-bottle = soda cola water
