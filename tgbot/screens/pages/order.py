"""The pages on which somebody is chosen, removed, kept out and let back in."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from locales import Words
from tgbot.matches.commands import ForMatch
from tgbot.matches.opening.options import fold
from tgbot.matches.order.removing import Cost
from tgbot.matches.tournaments.points import AVERAGE
from tgbot.screens.kit import button_data
from tgbot.screens.kit.buttons import GROUP_ROW_WIDTH, back_to_settings, fit, pack, page
from tgbot.screens.kit.names import isolated, usual_name
from tgbot.screens.kit.order_commands import AskToRemove, DropRemoval, LetBackIn, ListPeople, Remove, ShowKeptOut
from tgbot.screens.kit.page_commands import PageCommand
from tgbot.screens.kit.screen import RED, Button, Screen, lines, paragraphs

ON_A_PAGE = 10
MOST_CHOICES = 60  # A keyboard holds 100 buttons.


class PlaceKind(StrEnum):
    LOBBY = "lobby"
    MATCH = "match"
    TOURNAMENT = "tournament"


class Place(NamedTuple):
    id: str
    kind: PlaceKind
    number: int = 0  # Only one of several tables has a number.


def whom(words: Words, choices: Sequence[tuple[str, ForMatch | AskToRemove]], *, private: bool) -> Screen:
    def remover(name: str, command: ForMatch | AskToRemove) -> Button:
        data = button_data.pack(command, closes_its_message=True)
        return Button(fit(words.plain("button-remove", name=name)), data)

    others = [] if private else [page(words.plain("button-someone-else"), ListPeople())]
    return Screen(words("which-kick"), [*pack((remover(*one) for one in choices[:MOST_CHOICES]), most=2), others])


def people(words: Words, names: Mapping[int, str], number: int) -> Screen:
    shown, turners = _page_of(words, names, number, ListPeople)
    buttons = (page(fit(words.plain("button-remove", name=name)), AskToRemove(one)) for one, name in shown.items())
    text = lines(words("order-whom" if names else "order-nobody-known"), words("order-by-reply"))
    return Screen(text, [*pack(buttons, 2, GROUP_ROW_WIDTH), turners])


def seat_freed(words: Words, user_id: int) -> Screen:
    return Screen(words("order-seat-freed"), [[page(words.plain("button-keep-out-ask"), AskToRemove(user_id))]])


def for_sure(words: Words, name: str, places: Sequence[Place], keeping_out: Remove) -> Screen:
    def remover(place: Place) -> Button:
        key = "button-only-tournament" if place.kind is PlaceKind.TOURNAMENT else "button-only-table"
        command = Remove(keeping_out.user_id, place.id, keeping_out.warned_id, keeping_out.cost)
        return page(words.plain(key, number=place.number if len(places) > 1 else 0), command, RED)

    kinds = dict.fromkeys(place.kind for place in places)
    costs = (str(cost.name).lower() for cost in Cost(keeping_out.cost))
    text = paragraphs(
        lines(
            words("order-remove" if places else "order-keep-out", name=name),
            *(words(f"order-from-{kind}") for kind in kinds),
            None if places else words("order-keeping-out"),
        ),
        words("order-keeping-out-too") if places else None,
        lines(*(words(f"order-costs-{cost}", name=name, points=AVERAGE) for cost in costs)),
    )
    keep_out = page(words.plain("button-keep-out"), keeping_out, None if places else RED)
    never_mind = page(words.plain("button-never-mind"), DropRemoval(keeping_out.user_id))
    return Screen(text, [[button] for button in (*map(remover, places), keep_out, never_mind)])


def kept_out(words: Words, names: Mapping[int, str], number: int) -> Screen:
    shown, turners = _page_of(words, names, number, ShowKeptOut)
    rows = [[page(fit(words.plain("button-let-back-in", name=name)), LetBackIn(one))] for one, name in shown.items()]
    listed = lines(words("kept-out"), *(words("bullet", text=name) for name in shown.values()))
    text = paragraphs(listed, words("kept-out-undo")) if names else words("kept-out-nobody")
    return Screen(text, [*rows, turners, back_to_settings(words)])


def listed_name(words: Words, user_id: int, name: str) -> str:
    return isolated(usual_name(name)) or words.plain("person-by-id", id=str(user_id))


def _page_of(
    words: Words, names: Mapping[int, str], number: int, turn_to: Callable[[int], PageCommand]
) -> tuple[dict[int, str], list[Button]]:
    """Returns the page's names, and the buttons that turn it. A page that is gone gives way to the first."""
    ordered = sorted(names, key=lambda user_id: (fold(names[user_id]), user_id))
    number = number if number * ON_A_PAGE < len(ordered) else 0
    start, end = number * ON_A_PAGE, (number + 1) * ON_A_PAGE
    back = [page(words.plain("button-previous"), turn_to(number - 1))] if number else []
    onward = [page(words.plain("button-next"), turn_to(number + 1))] if ordered[end:] else []
    return {one: listed_name(words, one, names[one]) for one in ordered[start:end]}, [*back, *onward]
