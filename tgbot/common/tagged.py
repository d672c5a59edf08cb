"""Families of types that are stored or sent by name."""

from typing import Any, ClassVar, Self


class Tagged:
    """A class derived with no `tag` starts a family, and one derived with a `tag` joins it."""

    tag: ClassVar[str]
    _family: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, tag: str | None = None) -> None:
        if tag is None:
            cls._family = {}
        elif tag in cls._family:
            raise TypeError(f"{cls.__name__} and {cls._family[tag].__name__} are both tagged {tag!r}")
        else:
            cls.tag, cls._family[tag] = tag, cls

    @classmethod
    def tagged(cls, tag: str) -> type[Self] | None:
        found: type[Self] | None = cls._family.get(tag)
        return found
