### Standing orders.

cafe-orders =
    You <b>defend</b> when someone tries to rob you. You <b>press on</b> when you try to rob someone and they defend.
    <b>Sweets only</b> saves your wild cards. <b>Anything</b> uses sweets first, then wild cards.

cafe-order-sets =
    🛡 <b>Shall I answer for you?</b>
    When someone steals from you, attacks you or defends against your theft, I answer at once, without calling you. If you hold a card, I play it; if not, I give up.

    <b>Sweets only</b> saves your wild cards. <b>With anything</b> spends those too. Either way I use Sneak Out and Chair Smash, if you hold them.

    It holds in all your matches. You can change it in /settings.
cafe-order-set-sweets = Answer with sweets only
cafe-order-set-anything = Answer with anything
cafe-order-defend = 🛡 Defend: { $choice }
cafe-order-press = ⚔️ Press on: { $choice }
cafe-order-dodge = 🏃 Sneak Out: { $choice }
cafe-order-reflect = 🪑 Chair Smash: { $choice }

cafe-choice-ask = ask me
cafe-choice-sweets = sweets only
cafe-choice-anything = anything
cafe-choice-always = always
cafe-choice-never = never
