"""What a page may say on its socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

REACTIONS = ("😂", "😭", "👏", "😡", "☕")
Count = Annotated[int, Field(ge=0, lt=2**31)]
Short = Annotated[str, Field(max_length=200)]


class _Frame(BaseModel):
    model_config = ConfigDict(strict=True, hide_input_in_errors=True)


class Hello(_Frame):
    type: Literal["hello"]
    init_data: str = Field(repr=False)
    match: str = Field(pattern=r"^[a-z0-9]{1,32}$")
    seen: Count | None = None  # The page has shown this many of the match's moves.
    language: Short | None = None  # A hello that is refused is answered in it.


class Move(_Frame):
    type: Literal["move"]
    decision: Count
    move: Short = Field(repr=False)


class Ping(_Frame):
    type: Literal["ping"]
    echo: bool = False  # The page has heard nothing for a while, and wants a `pong`.


class Press(_Frame):
    type: Literal["press"]
    data: Short = Field(repr=False)


class Plan(_Frame):
    """It asks for the moves that may be left ready, or for an end to them."""

    type: Literal["plan"]
    on: bool


class More(_Frame):
    type: Literal["more"]


class Look(_Frame):
    """It asks for one turn of a finished match."""

    type: Literal["look"]
    turn: Count
    review: bool = False


class React(_Frame):
    type: Literal["react"]
    reaction: int = Field(ge=0, lt=len(REACTIONS))


Frame = Hello | Move | Ping | Press | Plan | More | Look | React
_FRAMES: TypeAdapter[Frame] = TypeAdapter(Annotated[Frame, Field(discriminator="type")])


def read(text: str) -> Frame | None:
    try:
        return _FRAMES.validate_json(text)
    except ValidationError:
        return None
