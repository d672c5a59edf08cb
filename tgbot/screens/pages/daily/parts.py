"""What the day's leaderboard, its hands and its result all say."""

from urllib.parse import quote, urlencode

from engine.ai.par import Result
from engine.coach import merit
from locales import Html, Words, strip_markup
from tgbot.matches.daily import days
from tgbot.matches.results.progress import DailyScore
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import private_link
from tgbot.screens.kit.screen import Button, dotted, lines


def end_of(words: Words, day: str) -> Html:
    return times.moment(words, days.end_of(day), days.CALENDAR)


def outcome(words: Words, game_id: str, result: Result) -> Html:
    key = own if words.has(own := f"{game_id}-daily-result") else "daily-result"
    return words(
        key, score=result.score, place=result.place, turns=result.turns, ordinal=words("ordinal", place=result.place)
    )


def against_par(words: Words, game_id: str, score: DailyScore) -> Html:
    par = words("daily-par", result=outcome(words, game_id, score.par)) if score.par else None
    verdict = words(f"daily-{standing}") if (standing := _standing(game_id, score)) else None
    return lines(words("daily-own", result=outcome(words, game_id, score.result)), par, verdict)


def streak(words: Words, count: int) -> Html | None:
    return words("daily-streak", count=count) if count else None


def line_to_share(words: Words, game_id: str, day: str, score: DailyScore) -> str:
    """It names no card and no move."""
    line = dotted(
        words(
            "daily-share",
            emoji=words(f"{game_id}-emoji"),
            game=words(f"{game_id}-name"),
            date=times.day_and_month(words, day),
        ),
        outcome(words, game_id, score.result),
        words(f"daily-share-{standing}") if (standing := _standing(game_id, score)) else None,
        f"🔥 {score.streak}" if score.streak > 1 else None,
    )
    return strip_markup(line)


def sharing(words: Words, username: str, game_id: str, day: str, score: DailyScore) -> list[Button]:
    text, link = line_to_share(words, game_id, day, score), private_link(username, "daily")
    share = f"https://t.me/share/url?{urlencode({'url': link, 'text': text}, quote_via=quote)}"
    return [
        Button(words.plain("button-daily-share"), url=share),
        Button(words.plain("button-daily-copy"), copy=f"{text}\n{link}"),
    ]


def play_label(words: Words, game_id: str) -> str:
    return words.plain("button-daily-play", emoji=words(f"{game_id}-emoji"), game=words(f"{game_id}-name"))


def _standing(game_id: str, score: DailyScore) -> str | None:
    if score.par is None:
        return None
    own, par = merit(game_id, score.result), merit(game_id, score.par)
    return "above" if own > par else "level" if own == par else "below"
