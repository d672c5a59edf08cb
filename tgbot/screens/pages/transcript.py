"""A whole match as plain text, with every hand open."""

from collections.abc import Iterable, Iterator

from engine.position import Position
from locales import Words, join, strip_markup
from tgbot.screens.game import screens_of
from tgbot.screens.kit.names import Sitter, names_of


def transcript(words: Words, positions: Iterable[Position]) -> Iterator[str]:
    """It holds on to no position that it has told."""
    following = iter(positions)
    first = last = next(following)
    screens, seats = screens_of(first.game.id), range(first.setup.players)
    names = names_of(words, (Sitter(),) * len(seats))
    yield words.plain("transcript", game=words(f"{first.game.id}-name"), seed=first.setup.seed[:200])
    for seat in seats:
        yield f"{names.full[seat]} · {strip_markup(screens(words, names, first.view(seat)).cards())}"
    yield ""
    for number, last in enumerate(following):
        step = last.steps[-1]
        told = strip_markup(join(" ", map(screens(words, names, last.view(None)).tell, step.events)))
        yield f"{number:4}  {step.seat} {step.move:34} {told}".rstrip()
    yield ""
    view = last.view(None)
    for seat in seats:
        yield f"{names.full[seat]} · {strip_markup(screens(words, names, view).trophies(seat))}"
    if view.winners:
        yield words.plain("winners", count=len(view.winners), names=words.listing(names.full[s] for s in view.winners))
