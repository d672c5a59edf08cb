"""A Trio card in SVG, 240 × 300."""

from tgbot.pictures.artwork import PAPER, STAR
from tgbot.pictures.lettering import label
from tgbot.pictures.spec import Face

_COLOURS = {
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
_UNKNOWN = "#37404f"


def number_colour(number: str) -> str:
    return _COLOURS.get(number, _UNKNOWN)


def number_face(face: Face) -> str:
    colour = number_colour(face.title)
    card = f'<rect x="3" y="3" width="234" height="294" rx="20" fill="{colour}" stroke="{PAPER}" stroke-width="6"/>'
    if face.title == "7":
        return card + _golden_seven()
    return (
        card
        + '<circle cx="120" cy="114" r="98" fill="#fff" opacity=".14"/>'
        + label(face.title, x=118, y=114, width=186, height=200, size=190, colour="#fff")
        + "".join(_connection(number, x) for number, x in zip(face.corners, (56, 184), strict=False))
    )


def _connection(number: str, x: int) -> str:
    """Written in the colour of the card that it points to."""
    tab = f'<rect x="{x - 42}" y="216" width="84" height="70" rx="14" fill="{PAPER}"/>'
    return tab + label(number, x=x, y=251, width=70, height=64, size=60, colour=number_colour(number))


def _golden_seven() -> str:
    rays = "".join(f'<path d="M0 0-16-108h32z" transform="rotate({angle})"/>' for angle in range(0, 360, 30))
    stars = "".join(f'<path d="{STAR}" transform="translate({x} 260) scale(1.4)"/>' for x in (66, 120, 174))
    return (
        '<rect x="14" y="14" width="212" height="272" rx="12" fill="none" stroke="#b97e0a" stroke-width="4"/>'
        f'<g transform="translate(120 126) scale(.92)" fill="#fff0a8">{rays}</g><g fill="#a86a00">{stars}</g>'
        + label("7", x=120, y=128, width=186, height=220, size=210, colour="#6b3d00")
    )
