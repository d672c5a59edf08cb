"""A message's text, and the stretches of it that are styled or linked."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Entity:
    """A styled stretch of text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int = 0
    url: str | None = None
    user_id: int | None = None
    unix_time: int | None = None
    date_time_format: str | None = None

    def overlaps(self, other: "Entity") -> bool:
        return self.offset < other.offset + other.length and other.offset < self.offset + self.length


@dataclass(frozen=True, slots=True)
class RichText:
    text: str = ""
    entities: tuple[Entity, ...] = ()

    def text_of(self, entity: Entity) -> str:
        units = self.text.encode("utf-16-le", "surrogatepass")
        return units[2 * entity.offset : 2 * (entity.offset + entity.length)].decode("utf-16-le", "surrogatepass")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
