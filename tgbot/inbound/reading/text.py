"""Makes people's text safe to store and to show."""

import unicodedata

LONGEST = 128
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode counts these as letters or symbols, but they draw nothing.
_JOINERS = "\u200c\u200d"  # Emoji and Persian need these joiners.


def clean(text: str | None, longest: int = LONGEST) -> str:
    """Returns one line with no control or direction marks, or an empty string if nothing in the text is visible."""
    kept = [
        char
        for char in " ".join((text or "")[:longest].split())
        if char in _JOINERS or (char not in _BLANKS and unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    ]
    is_visible = any(unicodedata.category(char)[0] in "LNPS" or unicodedata.category(char) == "Cn" for char in kept)
    return unicodedata.normalize("NFC", "".join(kept)).strip(" " + _JOINERS) if is_visible else ""
