### The reasons for hints, the same in the past for reviews, and the tutorial, where $one and $two are the computers.

trio-cost = Isso custou um trio, ou mais.

trio-move-center = Virar a carta { $place } do centro
trio-move-end = Virar a { $end } { $of }
trio-move-my-end = Virar a sua { $end }

trio-why-winning_trio = Dá para garantir o trio de { $card } nesta vez e vencer a partida.
trio-why-sure_trio = Dá para garantir os três { $card } nesta vez.
trio-why-trio_chance = Assim, a chance do trio de { $card } é de uns { $chance }%.
trio-why-out_of_reach = O trio de { $card } não tem como sair nesta vez, então o melhor é entregar pouco.
trio-why-keeps_hidden = A sua jogada mostrou uma carta nova, que podia dar um trio de presente.
trio-why-shows_nothing = Trio agora é difícil. Ali tem um { $card } já visto, que não entrega nada.
trio-why-own_card = Trio agora é difícil, e assim só aparece o seu { $card }.
trio-why-explores = Trio agora é difícil, e assim você vê uma carta nova.

trio-past-winning_trio = Dava para garantir os três { $card } e vencer a partida.
trio-past-sure_trio = Dava para garantir os três { $card }.
trio-past-trio_chance = Assim, o trio de { $card } tinha uns { $chance }% de chance.
trio-past-out_of_reach = O trio de { $card } não tinha como sair naquela vez, e assim você entregava menos.
trio-past-keeps_hidden = Você mostrou uma carta nova, que podia dar um trio de presente.
trio-past-shows_nothing = Trio era difícil, e esse { $card } já tinha aparecido.
trio-past-own_card = Trio era difícil, e assim só aparecia o seu { $card }.
trio-past-explores = Trio era difícil, e assim você via uma carta nova.

trio-lesson-own_end = <b>Ache três cartas iguais.</b> De cada mão, só vale virar a menor ou a maior. Comece pela sua menor, no botão com 👉
trio-lesson-rival_end = <b>Saiu um 1.</b> Vale virar carta dos outros. Toda mão fica em ordem, então procure outro 1 na menor { $of }.
trio-lesson-center = <b>Outro 1!</b> Enquanto sair igual, você continua. O terceiro pode estar no centro: arrisque a A.
trio-lesson-miss = <b>Você virou um 7, e não deu:</b> as cartas voltam, e a vez passa. Depois, { $two } achou um 1 na carta J! Recomece pelo seu.
trio-lesson-remember = <b>Use a memória.</b> A carta que alguém vira serve para você também: o 1 está na carta J do centro.
trio-lesson-trio = <b>Feche o trio.</b> O terceiro 1 você já viu: { $one } está com ele, na ponta menor.
trio-lesson-sevens = <b>O trio é seu!</b> Com três trios você vence, mas o de 7 vence sozinho. E você já viu um 7 na A…
trio-lesson-second_seven = <b>Faltam dois.</b> { $one } acabou de virar um 7 na C.
trio-lesson-win = <b>Falta um!</b> { $two } virou o último 7 na G.
trio-tutorial-done = 🎓 <b>Você já sabe jogar!</b> Preste atenção nas cartas viradas, e lembre que as mãos ficam sempre em ordem.
