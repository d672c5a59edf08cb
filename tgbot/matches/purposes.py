"""All that differs by what a match is for. Callers ask one of these questions, and do not test the purpose."""

from dataclasses import dataclass

from storage.states import Purpose


@dataclass(frozen=True, slots=True, kw_only=True)
class PurposeRules:
    kind: Purpose  # only a screen's choice of words, and a search for a match of this purpose, look at it
    is_rated: bool  # it counts for ratings, records and the wins against each level
    offers_hints: bool
    allows_unchosen_moves: bool  # a clock or a plan may make a move that the person did not choose then and there
    follows_a_script: bool
    has_repeatable_replies: bool  # the computers answer equal moves with equal moves, for everyone who plays it
    shows_seed: bool  # its result does, since nobody else will play this deal


RULES = {
    Purpose.ORDINARY: PurposeRules(
        kind=Purpose.ORDINARY,
        is_rated=True,
        offers_hints=True,
        allows_unchosen_moves=True,
        follows_a_script=False,
        has_repeatable_replies=False,
        shows_seed=True,
    ),
    Purpose.TUTORIAL: PurposeRules(
        kind=Purpose.TUTORIAL,
        is_rated=False,
        offers_hints=False,
        allows_unchosen_moves=False,
        follows_a_script=True,
        has_repeatable_replies=False,
        shows_seed=True,
    ),
    Purpose.DAILY: PurposeRules(
        kind=Purpose.DAILY,
        is_rated=False,
        offers_hints=False,
        allows_unchosen_moves=False,
        follows_a_script=False,
        has_repeatable_replies=True,
        shows_seed=False,
    ),
}
