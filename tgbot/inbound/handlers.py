"""Which function handles each command. A module of handlers registers its own."""

from collections.abc import Callable
from functools import singledispatch

from tgbot.inbound.incoming import Answer, Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.refusal import Refusal, Why

TypedHandler = Callable[[Typed, UpdateContext], Answer | None]
LinkHandler = Callable[[str, UpdateContext], None]
BY_LINK: dict[str, LinkHandler] = {}
_BY_VERB: dict[Verb, TypedHandler] = {}


@singledispatch
def handle(command: object, update: UpdateContext) -> Answer | None:
    raise Refusal(Why.UNKNOWN_BUTTON)


@handle.register
def _handle_typed(command: Typed, update: UpdateContext) -> Answer | None:
    return _BY_VERB[command.verb](command, update)


def typed(*verbs: Verb) -> Callable[[TypedHandler], TypedHandler]:
    def register(handler: TypedHandler) -> TypedHandler:
        _BY_VERB.update(dict.fromkeys(verbs, handler))
        return handler

    return register


def linked(subject: str) -> Callable[[LinkHandler], LinkHandler]:
    """For `/start <subject>_<detail>` in private. Anyone may have been forwarded the link, so it proves nothing."""
    return lambda handler: BY_LINK.setdefault(subject, handler)
