"""What someone is told when the host removes them from a lobby."""

from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen, paragraphs


def kicked(match: MatchPresenter, user_id: int, *, private: bool) -> Screen | None:
    """Returns None for a group if the match has moved on, and no longer knows the person's name."""
    if private:
        return Screen(paragraphs(match.title(match.place()), match.words("removed")))
    person = match.snapshot.person(user_id)
    return Screen(match.words("removed-in-group", name=match.mention(person))) if person else None
