"""The one message that a match keeps in each person's private chat."""

from dataclasses import replace

from locales import Html
from tgbot.matches.scene import Player, Presence, Status
from tgbot.screens import menus
from tgbot.screens.buttons import Prefix, carrying
from tgbot.screens.endings import stopped
from tgbot.screens.game import Offer
from tgbot.screens.screen import GREEN, Button, Rows, Screen, dotted, lines, paragraphs
from tgbot.screens.stage import Stage
from tgbot.screens.table import wait

PLAN = "plan"
_SUPERGROUP_IDS_BELOW = -(10**12)
_LATEST_MESSAGE = 999_999_999  # a link past a chat's last message opens it at the end


def hand(stage: Stage, player: Player) -> Screen:
    scene = stage.scene
    if scene.status == Status.RUNNING and player.presence == Presence.GONE:
        return Screen(paragraphs(stage.title(stage.place()), stage.words("hand-gone")))
    if scene.status == Status.RUNNING:
        screen = _asking(stage, player) if scene.asked == player else _waiting(stage, player)
    elif scene.status == Status.FINISHED:
        screen = Screen(paragraphs(stage.title(stage.place()), stage.standings(), stage.story(), wait(stage)))
    else:
        screen = stopped(stage)
    if not player.pictures or scene.play is None:
        return screen
    picture = stage.game.result_picture() if scene.status == Status.FINISHED else stage.game.hand_picture()
    return replace(screen, picture=picture)


def _asking(stage: Stage, player: Player) -> Screen:
    words, game, view = stage.words, stage.game, stage.view
    call = words("hand-answer" if view.answering else "hand-turn", emoji=stage.game_words("emoji"))
    text = paragraphs(
        lines(dotted(call, stage.place()), stage.deadline()),
        stage.story(),
        lines(game.board(), stage.standings()),
        lines(game.cards(), game.advice()),
        game.question(),
    )
    moves = [move for move in view.legal if move not in stage.scene.game.free_moves]
    rows = menus.opened(stage, player.menu) or [
        _free_moves(stage),
        *game.keyboard(moves, player.menu, stage.offer()),
        _footer(stage),
    ]
    return Screen(text, rows)


def _waiting(stage: Stage, player: Player) -> Screen:
    """Just the cards, so that other people's moves seldom cost an edit, unless the person follows the table."""
    scene, words, game = stage.scene, stage.words, stage.game
    follows = scene.is_solo or player.follow or player.menu.startswith(PLAN)
    text = paragraphs(
        stage.title(stage.place()),
        *((stage.story(), lines(game.board(), stage.standings())) if follows else ()),
        game.cards(),
        _state(stage, player, follows=follows),
    )
    if player.presence != Presence.HERE:
        return Screen(text, [[stage.button("come-back", "join", style=GREEN)]])
    if player.menu.startswith(PLAN):
        return Screen(paragraphs(text, words("hand-choose-plan")), _plans(stage, player))
    rows = [menus.resume(stage), _free_moves(stage), _planning(stage, player), _footer(stage)]
    return Screen(text, menus.opened(stage, player.menu) or rows)


def _state(stage: Stage, player: Player, *, follows: bool) -> Html:
    words = stage.words
    if player.presence != Presence.HERE:
        return words(f"hand-{player.presence}")
    plan = None
    if player.plan:
        still_legal = player.plan in stage.scene.game.plans(stage.view)
        plan = words("hand-plan", move=stage.game.label(player.plan)) if still_legal else words("hand-plan-lapsed")
    return lines(plan, wait(stage) if follows or stage.scene.paused else None if plan else words("hand-waiting"))


def _free_moves(stage: Stage) -> list[Button]:
    free = [] if stage.scene.paused else [move for move in stage.view.legal if move in stage.scene.game.free_moves]
    return [stage.offer().move(stage.game.label(move), move)._replace(style=GREEN) for move in free]


def _planning(stage: Stage, player: Player) -> list[Button]:
    if player.plan:
        return [stage.button("unplan", "unplan")]
    can_plan = not stage.scene.is_solo and stage.scene.game.plans(stage.view)
    return [stage.button("plan", "mine", PLAN)] if can_plan else []


def _plans(stage: Stage, player: Player) -> Rows:
    offer = Offer(
        move=lambda label, move: carrying(label, Prefix.READY, stage.scene.id, stage.play.decision, move),
        menu=lambda label, menu: stage.labelled(label, "mine", f"{PLAN} {menu}"),
    )
    moves, menu = list(stage.scene.game.plans(stage.view)), player.menu.removeprefix(PLAN).strip()
    return [*stage.game.keyboard(moves, menu, offer), [stage.button("never-mind", "mine", "")]]


def _footer(stage: Stage) -> list[Button]:
    options, chat_id = stage.button("options", "mine", menus.OPTIONS), stage.scene.room.chat_id
    if chat_id > _SUPERGROUP_IDS_BELOW:  # only a supergroup has links
        return [options]
    url = f"https://t.me/c/{_SUPERGROUP_IDS_BELOW - chat_id}/{stage.scene.room.topic or _LATEST_MESSAGE}"
    return [options, Button(stage.words.plain("button-group"), url=url)]
