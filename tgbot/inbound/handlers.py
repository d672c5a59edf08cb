"""Which function handles each command. A module of handlers registers its own."""

from collections.abc import Callable
from functools import singledispatch

from tgbot.inbound.incoming import Answer, Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.refusal import Refusal

TypedHandler = Callable[[Typed, UpdateContext], Answer | None]
_BY_VERB: dict[Verb, TypedHandler] = {}


@singledispatch
def handle(command: object, update: UpdateContext) -> Answer | None:
    raise Refusal("unknown-button")


@handle.register
def _handle_typed(command: Typed, update: UpdateContext) -> Answer | None:
    return _BY_VERB[command.verb](command, update)


def typed(*verbs: Verb) -> Callable[[TypedHandler], TypedHandler]:
    def register(handler: TypedHandler) -> TypedHandler:
        _BY_VERB.update(dict.fromkeys(verbs, handler))
        return handler

    return register
