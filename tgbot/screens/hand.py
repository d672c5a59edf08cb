"""The one message that a match keeps in each person's private chat."""

from dataclasses import replace

from locales import Html
from tgbot.matches.snapshot import Player, Presence, Status
from tgbot.screens import menus
from tgbot.screens.buttons import Prefix, carrying
from tgbot.screens.endings import stopped
from tgbot.screens.game import Offer
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import GREEN, Button, Rows, Screen, dotted, lines, paragraphs
from tgbot.screens.table import wait

PLAN = "plan"
_SUPERGROUP_IDS_BELOW = -(10**12)
_LATEST_MESSAGE = 999_999_999  # a link past a chat's last message opens it at the end


def hand(presenter: MatchPresenter, player: Player) -> Screen:
    snapshot = presenter.snapshot
    if snapshot.status == Status.RUNNING and player.presence == Presence.GONE:
        return Screen(paragraphs(presenter.title(presenter.place()), presenter.words("hand-gone")))
    if snapshot.status == Status.RUNNING:
        screen = _asking(presenter, player) if snapshot.asked == player else _waiting(presenter, player)
    elif snapshot.status == Status.FINISHED:
        screen = Screen(
            paragraphs(presenter.title(presenter.place()), presenter.standings(), presenter.story(), wait(presenter))
        )
    else:
        screen = stopped(presenter)
    if not player.pictures or snapshot.play is None:
        return screen
    picture = presenter.game.result_picture() if snapshot.status == Status.FINISHED else presenter.game.hand_picture()
    return replace(screen, picture=picture)


def _asking(presenter: MatchPresenter, player: Player) -> Screen:
    words, game, view = presenter.words, presenter.game, presenter.view
    call = words("hand-answer" if view.answering else "hand-turn", emoji=presenter.game_words("emoji"))
    text = paragraphs(
        lines(dotted(call, presenter.place()), presenter.deadline()),
        presenter.story(),
        lines(game.board(), presenter.standings()),
        lines(game.cards(), game.advice()),
        game.question(),
    )
    moves = [move for move in view.legal if move not in presenter.snapshot.game.free_moves]
    rows = menus.opened(presenter, player.menu) or [
        _free_moves(presenter),
        *game.keyboard(moves, player.menu, presenter.offer()),
        _footer(presenter),
    ]
    return Screen(text, rows)


def _waiting(presenter: MatchPresenter, player: Player) -> Screen:
    """Just the cards, so that other people's moves seldom cost an edit, unless the person follows the table."""
    snapshot, words, game = presenter.snapshot, presenter.words, presenter.game
    follows = snapshot.is_solo or player.follow or player.menu.startswith(PLAN)
    text = paragraphs(
        presenter.title(presenter.place()),
        *((presenter.story(), lines(game.board(), presenter.standings())) if follows else ()),
        game.cards(),
        _state(presenter, player, follows=follows),
    )
    if player.presence != Presence.HERE:
        return Screen(text, [[presenter.button("come-back", "join", style=GREEN)]])
    if player.menu.startswith(PLAN):
        return Screen(paragraphs(text, words("hand-choose-plan")), _plans(presenter, player))
    rows = [menus.resume(presenter), _free_moves(presenter), _planning(presenter, player), _footer(presenter)]
    return Screen(text, menus.opened(presenter, player.menu) or rows)


def _state(presenter: MatchPresenter, player: Player, *, follows: bool) -> Html:
    words = presenter.words
    if player.presence != Presence.HERE:
        return words(f"hand-{player.presence}")
    plan = None
    if player.plan:
        still_legal = player.plan in presenter.snapshot.game.plans(presenter.view)
        plan = words("hand-plan", move=presenter.game.label(player.plan)) if still_legal else words("hand-plan-lapsed")
    return lines(
        plan, wait(presenter) if follows or presenter.snapshot.paused else None if plan else words("hand-waiting")
    )


def _free_moves(presenter: MatchPresenter) -> list[Button]:
    free = (
        []
        if presenter.snapshot.paused
        else [move for move in presenter.view.legal if move in presenter.snapshot.game.free_moves]
    )
    return [presenter.offer().move(presenter.game.label(move), move)._replace(style=GREEN) for move in free]


def _planning(presenter: MatchPresenter, player: Player) -> list[Button]:
    if player.plan:
        return [presenter.button("unplan", "unplan")]
    can_plan = not presenter.snapshot.is_solo and presenter.snapshot.game.plans(presenter.view)
    return [presenter.button("plan", "mine", PLAN)] if can_plan else []


def _plans(presenter: MatchPresenter, player: Player) -> Rows:
    offer = Offer(
        move=lambda label, move: carrying(label, Prefix.READY, presenter.snapshot.id, presenter.play.decision, move),
        menu=lambda label, menu: presenter.labelled(label, "mine", f"{PLAN} {menu}"),
    )
    moves, menu = list(presenter.snapshot.game.plans(presenter.view)), player.menu.removeprefix(PLAN).strip()
    return [*presenter.game.keyboard(moves, menu, offer), [presenter.button("never-mind", "mine", "")]]


def _footer(presenter: MatchPresenter) -> list[Button]:
    options, chat_id = presenter.button("options", "mine", menus.OPTIONS), presenter.snapshot.room.chat_id
    if chat_id > _SUPERGROUP_IDS_BELOW:  # only a supergroup has links
        return [options]
    url = f"https://t.me/c/{_SUPERGROUP_IDS_BELOW - chat_id}/{presenter.snapshot.room.topic or _LATEST_MESSAGE}"
    return [options, Button(presenter.words.plain("button-group"), url=url)]
