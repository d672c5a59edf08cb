"""The colour of a card's frame, and the mark of its family."""

from tgbot.pictures.artwork import STAR
from tgbot.pictures.spec import Face

_SWEET, _DUNK, _WILD, _ACTION, _ANSWER = "#c9386b", "#b5600d", "#6b3fb0", "#37404f", "#1769c2"
_FRAMES = {
    "sweet": _SWEET,
    "dunk": _DUNK,
    "drink": _WILD,
    "cheese": _WILD,
    "dodge": _ANSWER,
    "reflect": _ANSWER,
}
_PENALTY = "#d11f1f"
# A mark in the corner tells the family to those who cannot tell the colours apart.
_MARKS = {
    _DUNK: '<path d="M-13-9h21v9a10.5 11 0 0 1-21 0z"/><path d="M8-6c10-1 9 11-2 10" fill="none" stroke-width="3"/>',
    _WILD: f'<path d="{STAR}"/>',
    _ACTION: '<path d="m4-15-13 17h8l-3 13 13-18h-8z"/>',
    _ANSWER: '<path d="m0-14 12 4q1 17-12 24-13-7-12-24z"/>',
}
_NUMBERS = {
    "1": "#d62f2f",
    "2": "#1769c2",
    "3": "#e8700c",
    "4": "#7a3fc0",
    "5": "#4c9a1f",
    "6": "#e0479a",
    "7": "#f7c531",
    "8": "#0a9bb5",
    "9": "#85502a",
    "10": "#232f7a",
    "11": "#8c1646",
    "12": "#56626e",
}
_OTHER_NUMBER = "#37404f"


def number_colour(number: str) -> str:
    return _NUMBERS.get(number, _OTHER_NUMBER)


def number_ink(number: str) -> str:
    """The 7's own gold could not be read on paper."""
    return "#a86a00" if number == "7" else number_colour(number)


def frame_colour(face: Face) -> str:
    return _FRAMES.get(face.kind, _ACTION)


def value_colour(value: str, frame: str) -> str:
    return _PENALTY if value.startswith(("-", "−")) else frame


def family_mark(frame: str) -> str:
    if frame not in _MARKS:
        return ""
    return (
        f'<path d="M188 10h42v42h-24q-18 0-18-18z" fill="{frame}"/>'
        f'<g transform="translate(211 29)" fill="#fff" stroke="#fff" stroke-linejoin="round">{_MARKS[frame]}</g>'
    )
