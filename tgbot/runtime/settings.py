"""The bot's settings, from the environment or a `.env` file."""

import contextlib
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    SecretStr,
    ValidationError,
    field_validator,
)
from yarl import URL

from engine.core import BadInput
from tgbot.runtime.env_file import ENV_FILE, read_env_file
from tgbot.runtime.near_misses import PREFIX, is_made_up_by_a_host, near_misses


def _web_address(text: str) -> str:
    with contextlib.suppress(ValueError):
        if re.fullmatch(r"https?://\S+", text) and URL(text).host:
            return text
    raise ValueError("it must be an address that starts with https://")


def _public_address(text: str) -> str:
    """Returns it without the page's own path, which people paste along and which the bot adds."""
    if text.lower().startswith("http://"):
        raise ValueError("Telegram opens a Mini App only over HTTPS; docs/running.md has ways to an https:// address")
    if re.fullmatch(r"[\w-]+(\.[\w-]+)+(:[0-9]+)?(/.*)?", text):
        text = f"https://{text}"
    url = URL(_web_address(re.sub("(?i)^https://", "https://", text)))
    if url.user or url.password or url.query or url.fragment:
        raise ValueError("it must be a plain address, with no user, ? or #")
    if not re.fullmatch("[A-Za-z0-9/._~-]*", url.raw_path):
        raise ValueError("its path may have only unaccented letters, digits and / . _ ~ -")
    return str(url.origin()) + re.sub("(?i)/table$", "", url.raw_path.rstrip("/"))


Port = Annotated[int, Field(ge=0, le=65535)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
PublicAddress = Annotated[str, AfterValidator(_public_address)]


class Settings(BaseModel):
    model_config = ConfigDict(
        alias_generator=lambda name: PREFIX + name.upper(),
        extra="forbid",
        hide_input_in_errors=True,
        validate_by_name=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
    )

    token: SecretStr | None = Field(None, validation_alias="TELEGRAM_BOT_TOKEN")
    api_url: WebAddress = Field("https://api.telegram.org", validation_alias="TELEGRAM_API_URL")
    database_url: str = Field("sqlite:///carteado.db", validation_alias="DATABASE_URL", repr=False)
    port: Port | None = Field(None, validation_alias="PORT")
    host: str | None = None
    webhook_url: WebAddress | None = None
    public_url: PublicAddress | None = None
    metrics_port: Port | None = None
    metrics_host: str = "127.0.0.1"
    deck: Path | None = None
    global_per_second: PositiveFloat = 30
    group_per_minute: PositiveFloat = 20
    chat_per_second: PositiveFloat = 1
    person_per_minute: float = Field(120, ge=1)
    robot_pause: float = Field(2, ge=0, le=3600)
    pictures: bool = True
    hand_in_group: bool = True
    allowed_chats: frozenset[int] = frozenset()
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        ids = re.findall(r"""[^\s,;\[\]"']+""", re.sub("[−–]", "-", value))
        if not ids or not all(re.fullmatch("-?[0-9]+", one) for one in ids):
            raise ValueError("it must be chat ids with commas between them, as in -1001234567890,-1009876543210")
        return ids


VARIABLES = tuple(str(field.validation_alias) for field in Settings.model_fields.values())


def load_env_file() -> None:
    """The real environment wins over the file."""
    given = _environment()
    for name, value in read_env_file(ENV_FILE).items():
        if not given.get(name) and (value or name in VARIABLES):
            try:
                os.environ[name] = value
            except UnicodeEncodeError:
                raise BadInput(f"{ENV_FILE}: {name} has a letter that this locale lacks; set PYTHONUTF8=1") from None


def slips(among: Collection[str] = VARIABLES) -> list[str]:
    """Returns a message for each sign that the operator meant to set one of these variables, and did not."""
    given = _environment()
    found = [
        f"{name} is not a setting; rename it to {meant}"
        for name, meant in near_misses(given, VARIABLES)
        if meant in among
    ]
    if "CARTEADO_ALLOWED_CHATS" in among and given.get("CARTEADO_ALLOWED_CHATS") == "":
        found.append("CARTEADO_ALLOWED_CHATS is empty; list the chats to serve, or remove it to serve everyone")
    return found


def unknown_variables() -> list[str]:
    """Returns the variables that have our prefix, and are neither a setting nor a typo of one."""
    given = _environment()
    known = {*VARIABLES, *dict(near_misses(given, VARIABLES))}
    return sorted(name for name in given if name.startswith(PREFIX) and name not in known)


def read_settings() -> Settings:
    try:
        return Settings.model_validate(
            {name: value for name, value in _environment().items() if value and name in VARIABLES}
        )
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadInput(f"{problem['loc'][0]}: {problem['msg'].removeprefix('Value error, ')}") from None


def read_database_url() -> str:
    """It does not fall back on the default database when another one was meant."""
    if found := slips(["DATABASE_URL"]):
        raise BadInput(found[0])
    return read_settings().database_url


def _environment() -> dict[str, str]:
    """Case does not matter, but a name in capitals wins over the same in lower case."""
    variables = ((name.upper(), value) for name, value in sorted(os.environ.items(), reverse=True))
    return {name: value for name, value in variables if not is_made_up_by_a_host(name, value)}
