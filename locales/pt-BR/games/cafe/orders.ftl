### Standing orders.

cafe-orders =
    <b>Defender</b> é quando tentam roubar você. <b>Insistir</b> é quando você tenta roubar e o outro defende.
    <b>Só com doces</b> poupa os seus coringas. <b>Com tudo</b> usa os doces primeiro e depois os coringas.

cafe-order-sets =
    🛡 <b>Quer que eu responda por você?</b>
    Quando tentarem roubar ou atacar, ou defenderem um roubo seu, eu respondo na hora, sem chamar você. Se tiver carta, eu jogo; se não, entrego.

    <b>Só com doces</b> guarda os seus coringas. <b>Com tudo</b> gasta os coringas também. Nos dois casos eu uso Sair de Fininho e Cadeirada, se você tiver.

    Vale em todas as suas partidas. Dá para mudar em /config.
cafe-order-set-sweets = Responder só com doces
cafe-order-set-anything = Responder com tudo
cafe-order-defend = 🛡 Defender: { $choice }
cafe-order-press = ⚔️ Insistir: { $choice }
cafe-order-dodge = 🏃 Sair de Fininho: { $choice }
cafe-order-reflect = 🪑 Cadeirada: { $choice }

cafe-choice-ask = perguntar
cafe-choice-sweets = só com doces
cafe-choice-anything = com tudo
cafe-choice-always = sempre
cafe-choice-never = nunca
