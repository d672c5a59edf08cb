"""Events as sentences. A yield has none of its own, so nobody can tell a forced one from a chosen one."""

from collections.abc import Mapping, Sequence

from engine.cafe import events
from engine.cafe.cards import CardId, Set
from engine.core import Event
from locales import Html, Words, join
from tgbot.screens.games.cafe.cards import Look


def set_in_words(words: Words, looks: Mapping[CardId, Look], cards: Set, worth: int) -> Html:
    return words("cafe-set", sweet=looks[cards[-1]].full, count=str(len(cards)), worth=str(worth))


def tell(words: Words, names: Sequence[str], looks: Mapping[CardId, Look], event: Event) -> Html | None:
    match event:
        case events.Laid(seat, (under, sweet), taken, safe):
            if taken and under == sweet:
                told = words("cafe-took-pair", name=names[seat], taken=looks[taken].full)
            elif taken:
                held = under if taken == sweet else sweet
                told = words("cafe-took", name=names[seat], taken=looks[taken].full, card=looks[held].full)
            elif under == sweet:
                told = words("cafe-paired", name=names[seat], sweet=looks[sweet].full)
            else:
                told = words("cafe-paired-wild", name=names[seat], sweet=looks[sweet].full, wild=looks[under].full)
            return join(" ", (told, words("cafe-went-safe") if safe else None))
        case events.Discarded(seat, card):
            return words("cafe-discarded", name=names[seat], card=looks[card].full)
        case events.Challenged(seat, defender, card):
            return words("cafe-challenged", name=names[seat], target=names[defender], card=looks[card].full)
        case events.Countered(seat, card, defending):
            return words("cafe-defended" if defending else "cafe-pressed", name=names[seat], card=looks[card].full)
        case events.Settled(winner, _, stolen, cards, _, worth, safe):
            prize = set_in_words(words, looks, cards, worth)
            told = words("cafe-stole" if stolen else "cafe-kept", name=names[winner], set=prize)
            return join(" ", (told, words("cafe-went-safe") if safe else None))
        case events.Attacked(seat, target, card):
            return words("cafe-attacked", name=names[seat], target=names[target], card=looks[card].full)
        case events.Dodged(seat, card):
            return words("cafe-dodged", name=names[seat], card=looks[card].full)
        case events.Reflected(seat, target, card, missed):
            told = words("cafe-reflected", name=names[seat], card=looks[card].full)
            return join(" ", (told, words("cafe-nothing-to-lose", name=names[target]) if missed else None))
        case events.Hit(kind, _, target, cards, worth):
            return words(f"cafe-hit-{kind}", name=names[target], set=set_in_words(words, looks, cards, worth))
        case events.Closed(seat, card, worth):
            return words("cafe-closed", name=names[seat], card=looks[card].full, worth=str(worth))
        case events.Spoiled(seat, target, card):
            return words("cafe-spoiled", name=names[seat], target=names[target], card=looks[card].full)
        case events.Forgot(seat, card):
            return words("cafe-forgot", name=names[seat], card=looks[card].full)
        case events.RoundEnded(number):
            return words("cafe-round-ended", round=number + 1)
    return None
