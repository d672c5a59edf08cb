"""A whole match as plain text, with every hand open."""

from collections.abc import Iterator, Sequence

from engine.position import Position
from locales import Words, strip_markup
from tgbot.screens.game import screens_of
from tgbot.screens.names import names_of


def transcript(words: Words, positions: Sequence[Position]) -> Iterator[str]:
    first, last = positions[0], positions[-1]
    screens, seats = screens_of(first.game.id), range(first.setup.players)
    names = names_of(words, (("", ""),) * len(seats))
    yield words.plain("transcript", game=words(f"{first.game.id}-name"), seed=first.setup.seed[:200])
    for seat in seats:
        yield f"{names.full[seat]} · {strip_markup(screens(words, names, first.view(seat)).cards())}"
    yield ""
    for number, position in enumerate(positions[1:]):
        step = position.steps[-1]
        told = strip_markup(screens(words, names, position.view(None)).tell_turn([step]))
        yield f"{number:4}  {step.seat} {step.move:34} {told}".rstrip()
    yield ""
    view = last.view(None)
    for seat in seats:
        yield f"{names.full[seat]} · {strip_markup(screens(words, names, view).trophies(seat))}"
    if view.winners:
        yield words.plain("winners", count=len(view.winners), names=words.listing(names.full[s] for s in view.winners))
