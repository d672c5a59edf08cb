"""Keeps a screen's version in words at hand, in case its picture cannot be drawn or sent."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen

P = ParamSpec("P")
S = TypeVar("S", bound=Screen | None)


def also_in_words(render: Callable[Concatenate[MatchPresenter, P], S]) -> Callable[Concatenate[MatchPresenter, P], S]:
    """The version in words is what the reader would get with pictures off. It is made only when it is needed."""

    @wraps(render)
    def rendered(match: MatchPresenter, /, *arguments: P.args, **keywords: P.kwargs) -> S:
        screen: Screen | None = render(match, *arguments, **keywords)
        if screen and screen.picture:
            screen = replace(screen, in_words=lambda: render(_without_pictures(match), *arguments, **keywords))
        return cast(S, screen)

    return rendered


def _without_pictures(match: MatchPresenter) -> MatchPresenter:
    snapshot = match.snapshot
    reader = snapshot.reader and snapshot.reader._replace(pictures=False)
    snapshot = snapshot._replace(reader=reader, venue=snapshot.venue._replace(pictures=False))
    return MatchPresenter(snapshot, match.username, match.menu)
