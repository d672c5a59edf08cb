"""A Café da Tarde card in SVG, 240 × 300."""

from tgbot.pictures.artwork import PAPER, STAR, artwork
from tgbot.pictures.lettering import label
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


def cafe_face(face: Face) -> str:
    frame = frame_colour(face)
    drawing, paper = artwork(face)
    return (
        f'<rect x="2" y="2" width="236" height="296" rx="20" fill="{frame}" stroke="{PAPER}" stroke-width="4"/>'
        f'<rect x="12" y="12" width="216" height="208" rx="12" fill="{paper}"/>'
        f'<g transform="translate(20 20)">{drawing}</g>'
        + family_mark(frame)
        + _value(face.value, frame)
        + label(face.title, x=120, y=257, width=214, height=68, size=40, colour="#fff")
    )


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


def _value(value: str, frame: str) -> str:
    if not value:
        return ""
    colour = value_colour(value, frame)
    tab = f'<path d="M4 22Q4 4 22 4h56v34q0 24-24 24H4z" fill="{colour}"/>'
    return tab + label(value, x=41, y=33, width=62, height=50, size=48, colour="#fff")
