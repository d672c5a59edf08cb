from tgbot.screens.game import GameScreens


class Screens(GameScreens):
    def board(self):
        return self.words("alta-board", cards=" ".join(map(str, self.view.shown)))

    def standing(self, seat):
        return self.words("alta-tricks", count=self.view.scores[seat])

    trophies = standing

    def cards(self):
        return self.words("hand-cards", cards=" ".join(map(str, self.view.hand)))

    def question(self):
        return self.words("alta-question")

    def tell(self, event):
        return self.words("alta-showed", name=self.names.full[event.seat], card=str(event.card))

    def keyboard(self, moves, menu, offer):
        return [[offer.move(self.words.plain("alta-button", card=move.split()[1]), move) for move in moves]]
