"""The rules that depend on a match's purpose. Callers read one of these fields instead of testing the purpose."""

from dataclasses import dataclass

from storage.states import Purpose


@dataclass(frozen=True, slots=True, kw_only=True)
class PurposeRules:
    kind: Purpose  # Use it only to choose a screen's words, or to find a match of this purpose.
    is_rated: bool  # The match counts for ratings, records and the wins against each level.
    offers_hints: bool
    allows_unchosen_moves: bool  # A clock or a plan may make a move that the person did not choose then and there.
    follows_a_script: bool
    # The computers answer the same moves in the same way, for everyone who plays the deal.
    has_repeatable_replies: bool
    shows_seed: bool  # The result shows the seed, since nobody else will be scored on this deal.
    # Its own players may cancel it, reopen it, change its pace and ask for a rematch, since nobody else waits for it.
    stands_alone: bool = True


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
    Purpose.TOURNAMENT: PurposeRules(
        kind=Purpose.TOURNAMENT,
        is_rated=True,
        offers_hints=False,
        allows_unchosen_moves=True,
        follows_a_script=False,
        has_repeatable_replies=False,
        shows_seed=True,
        stands_alone=False,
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
