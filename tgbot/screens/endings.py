"""How a match ends: with a result, or without one."""

from locales import Html, Words
from tgbot.matches.ranking import feats_of
from tgbot.matches.snapshot import Status
from tgbot.screens.buttons import Prefix, carrying
from tgbot.screens.guide import openers
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import GREEN, Screen, dotted, lines, paragraphs

MEDALS = ("🥇", "🥈", "🥉")


def stopped(presenter: MatchPresenter) -> Screen:
    snapshot, words = presenter.snapshot, presenter.words
    title = presenter.title(presenter.place() if presenter.reader else None)
    if snapshot.status == Status.SET_ASIDE:
        return Screen(paragraphs(title, words("ending-set-aside", id=snapshot.id)))
    can_undo = any(player.user_id for player in snapshot.players) and (snapshot.is_solo or not presenter.reader)
    undo = [presenter.button("undo", "undo")] if can_undo else []
    return Screen(paragraphs(title, words(f"ending-{snapshot.ending}")), [undo])


def result(presenter: MatchPresenter) -> Screen:
    snapshot, words, view = presenter.snapshot, presenter.words, presenter.view

    def merit(seat: int) -> tuple[bool, int]:
        return seat in view.winners, view.scores[seat]

    def place(seat: int) -> Html:
        ahead = sum(merit(other.seat) > merit(seat) for other in snapshot.players)
        name = words("seat-name", marker=MEDALS[ahead] if ahead < len(MEDALS) else "▫️", name=presenter.names.full[seat])
        return dotted(name, presenter.game.trophies(seat))

    text = paragraphs(
        words("result", winners=presenter.winners(), game=presenter.game_words("name")),
        lines(*map(place, sorted(range(len(snapshot.players)), key=merit, reverse=True))),
        _moments(presenter),
        words("result-seed", seed=presenter.play.seed or ""),
    )
    again = [
        presenter.button("rematch", "again", style=GREEN),
        carrying(words.plain("button-ranking"), Prefix.GENERAL, "ranking"),
    ]
    # Alone, the picture is on the message just above.
    picture = presenter.game.result_picture() if snapshot.room.pictures and not snapshot.is_solo else None
    return Screen(text, [again, *openers(words)], picture)


def moment(words: Words, game_id: str, kind: str, name: str, size: int) -> Html:
    return words(f"{game_id}-feat-{kind}", name=name, size=size)


def _moments(presenter: MatchPresenter) -> Html:
    feats = sorted(feats_of(presenter.snapshot.game, presenter.play.steps), key=lambda feat: feat.size)
    best = {feat.kind: feat for feat in feats}
    game_id, names = presenter.snapshot.game.id, presenter.names.full
    return lines(*(moment(presenter.words, game_id, kind, names[f.seat], f.size) for kind, f in sorted(best.items())))
