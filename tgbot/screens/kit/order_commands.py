"""What a button can ask about keeping order. Tags and fields are in buttons already sent, and never change."""

from dataclasses import dataclass

from tgbot.common.tagged import Tagged


class _Command(Tagged):
    pass


@dataclass(frozen=True)
class ListPeople(_Command, tag="opeople"):
    page: int = 0


@dataclass(frozen=True)
class AskToRemove(_Command, tag="oask"):
    user_id: int


@dataclass(frozen=True)
class Remove(_Command, tag="oremove"):
    user_id: int
    place_id: str  # It is a match's id or a tournament's. With none, the person is kept out of them all.
    warned_id: int = 0  # The question told this person of the cost below. Any admin may press the button.
    cost: int = 0


@dataclass(frozen=True)
class DropRemoval(_Command, tag="odrop"):
    user_id: int


@dataclass(frozen=True)
class ShowKeptOut(_Command, tag="oout"):
    page: int = 0


@dataclass(frozen=True)
class LetBackIn(_Command, tag="oback"):
    user_id: int


OrderCommand = ListPeople | AskToRemove | Remove | DropRemoval | ShowKeptOut | LetBackIn
