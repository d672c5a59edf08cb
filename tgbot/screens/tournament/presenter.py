"""The names and phrases that a tournament's screens share."""

from collections.abc import Iterable

from locales import Html, Words, escape, join
from tgbot.matches.tournaments.board import Board
from tgbot.pictures.spec import Nameplate
from tgbot.screens.kit import times
from tgbot.screens.kit.names import names_of, sitter
from tgbot.screens.kit.screen import dotted, lines
from tgbot.screens.match.lobby_terms import clock
from tgbot.screens.match.suggestions import length_in_words


class BoardPresenter:
    def __init__(self, board: Board, username: str, *, is_brief: bool = False) -> None:
        self.board, self.username, self.words = board, username, Words(board.language)
        self.ranked = [one for one in board.entrants if not one.was_removed]
        self.signed_up = sorted(board.entrants, key=lambda one: one.number)
        self._names = names_of(self.words, tuple(sitter(one.person, "") for one in self.signed_up))
        self._in_text = self._names.short if is_brief else self._names.full
        self._places = {one.person.id: at for at, one in enumerate(self.signed_up)}

    def name(self, user_id: int) -> str:
        return self._in_text[self._places[user_id]]

    def names(self, user_ids: Iterable[int]) -> Html:
        return self.words.listing(map(self.name, user_ids))

    def mention(self, user_id: int) -> Html:
        name = escape(self.name(user_id))
        is_erased = self.signed_up[self._places[user_id]].person.is_erased
        return name if is_erased else Html(f'<a href="tg://user?id={user_id}">{name}</a>')

    def nameplate(self, user_id: int) -> Nameplate:
        at = self._places[user_id]
        return Nameplate(self._names.short[at], self.words.plain("unnamed", number=at + 1))

    def game_words(self, key: str) -> Html:
        return self.words(f"{self.board.game.id}-{key}")

    def title(self, *details: str | None) -> Html:
        return dotted(self.words("tournament-title", game=self.game_words("name")), *details)

    def round_name(self) -> Html:
        if self.board.is_in_the_final:
            return self.words("tournament-final")
        return self.words("tournament-round", number=self.board.round, rounds=self.board.rounds)

    def terms(self) -> Html:
        board, words = self.board, self.words
        modes = [self.game_words(f"mode-{mode}") for mode in board.modes]
        length = words("tournament-length", length=length_in_words(words, board.length)) if board.length else None
        return lines(
            words("tournament-format", rounds=board.rounds, seats=board.seats),
            words("lobby-group-deck") if board.has_own_deck else None,
            words("lobby-modes", count=len(modes), modes=words.listing(modes)) if modes else None,
            join(" ", (clock(words, board.game, board.pace, board.calendar), length)),
        )

    def patience(self) -> Html:
        return times.duration(self.words, self.board.patience)
