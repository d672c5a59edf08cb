"""Checks of the connection to Telegram, and of how the bot is set up there."""

from email.utils import parsedate_to_datetime

from telegram import Bot, User
from telegram.error import InvalidToken, TelegramError

from tgbot.botapi.abilities import has_ephemeral_methods
from tgbot.botapi.connections import NotSent, Redirected, Untrusted
from tgbot.botapi.proxy import Proxy
from tgbot.common.clock import Clock
from tgbot.runtime.doctor.finding import Finding, fault, note, ok, origin
from tgbot.runtime.doctor.patience import patiently

CLOCK_TOLERANCE_SECONDS = 10
RECENT_ERROR_SECONDS = 600
TELEGRAMS_OWN_SERVER = "https://api.telegram.org"  # This server always has the latest Bot API.
COPY_THE_TOKEN = "Send /token to @BotFather, and copy the whole token into TELEGRAM_BOT_TOKEN."
TRY_AGAIN = "Try again in a minute. If it lasts, check TELEGRAM_API_URL and the network."


def connection(api_url: str, proxy: Proxy | None) -> Finding:
    security = "its certificate is trusted" if api_url.startswith("https") else "without TLS"
    return ok("connection", f"{_way(api_url, proxy)}, {security}")


def failed_login(error: TelegramError, api_url: str, proxy: Proxy | None) -> Finding:
    if isinstance(error, InvalidToken):
        return fault("token", f"it was rejected by {origin(api_url)}", COPY_THE_TOKEN)
    if isinstance(error, Untrusted):
        remedy = "Check this machine's date. If your network inspects TLS, point SSL_CERT_FILE at its root certificate."
    elif isinstance(error, Redirected):
        remedy = "If you trust that address with the token, set TELEGRAM_API_URL to it."
    elif proxy:
        remedy = f"Check that the proxy is up, and its kind, port and password in {proxy.variable}; or unset that."
    elif isinstance(error, NotSent):
        remedy = "Check the network and TELEGRAM_API_URL. Where Telegram is blocked, set HTTPS_PROXY."
    else:
        remedy = TRY_AGAIN
    way = origin(api_url) if str(proxy) in error.message else _way(api_url, proxy)
    return fault("connection", f"{way}: {error.message}", remedy)


def check_clock(server_date: str | None, now: float) -> Finding:
    try:
        ahead = now - parsedate_to_datetime(server_date or "").timestamp()
    except ValueError:
        return note("clock", "not checked, since the server does not tell its time")
    if abs(ahead) <= CLOCK_TOLERANCE_SECONDS:
        return ok("clock", "it agrees with the server's")
    return fault(
        "clock",
        f"it is {abs(ahead):.0f} s {'ahead of' if ahead > 0 else 'behind'} the server's, so deadlines will read wrong",
        "Turn on network time, as with `timedatectl set-ntp true`.",
    )


def check_botfather(me: User) -> Finding:
    if me.can_join_groups is False:
        return fault("BotFather", "nobody can add the bot to a group", "Send /setjoingroups to @BotFather: Enable.")
    if me.can_read_all_group_messages:
        return note("BotFather", "privacy mode is off, so the bot is sent chatter that it ignores; see /setprivacy")
    return ok("BotFather", "the bot can join groups, and privacy mode is on")


async def check_webhook(bot: Bot, wanted: str | None, clock: Clock) -> Finding:
    try:
        info = await patiently(bot.get_webhook_info, clock)
    except TelegramError as error:
        return fault("webhook", f"Telegram did not say whether one is set: {error.message}", TRY_AGAIN)
    waiting = f"updates waiting: {info.pending_update_count}"
    if not info.url and wanted:
        return note("webhook", f"none is set: the bot is stopped, or its log says why it is polling; {waiting}")
    if not info.url:
        return ok("webhook", f"none is set, as polling needs; {waiting}")
    if info.url != wanted:
        return fault(
            "webhook",
            f"one was left behind, at {origin(info.url)}, and it takes the bot's updates",
            f"Stop any other program with this token. `carteado run` then {'replaces' if wanted else 'removes'} it.",
        )
    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
    if info.pending_update_count and clock.now() - failed_at < RECENT_ERROR_SECONDS:
        return fault(
            "webhook",
            f"Telegram cannot deliver to {origin(info.url)}: {info.last_error_message}; {waiting}",
            "Check that the bot is running, and that CARTEADO_WEBHOOK_URL leads to its PORT with a valid certificate.",
        )
    return ok("webhook", f"it is set, at {origin(info.url)}; {waiting}")


async def check_ephemeral_messages(bot: Bot, clock: Clock) -> Finding:
    subject = "ephemeral messages"
    try:
        has_methods = await patiently(lambda: has_ephemeral_methods(bot), clock)
    except TelegramError as error:
        return note(subject, f"the server did not say whether it knows them: {error.message}")
    if not has_methods:
        return note(subject, "the server is too old for them, so a hand cannot be shown inside a group")
    if origin(bot.base_url) == TELEGRAMS_OWN_SERVER:
        return ok(subject, "Telegram's own server knows them")
    return note(
        subject,
        "they need Bot API 10.3, and this server shows only that it has 10.2 or later. "
        "On 10.2, hands open in the private chat, and no card is sent to the group",
    )


def _way(api_url: str, proxy: Proxy | None) -> str:
    return f"{origin(api_url)} through {proxy}" if proxy else f"{origin(api_url)} with no proxy"
