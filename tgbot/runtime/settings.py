"""The bot's settings, from the environment or a `.env` file."""

import contextlib
import os
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from engine.core import BadInput
from tgbot.runtime.env_file import read_env_file


def _web_address(text: str) -> str:
    with contextlib.suppress(ValueError):
        if re.fullmatch(r"https?://\S+", text) and URL(text).host:
            return text
    raise ValueError("it must be an address that starts with https://")


Port = Annotated[int, Field(ge=0, le=65535)]
WebAddress = Annotated[str, AfterValidator(_web_address)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CARTEADO_",
        env_ignore_empty=True,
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
    allowed_chats: Annotated[frozenset[int], NoDecode] = frozenset()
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


def load_env_file() -> None:
    """The real environment wins over the file."""
    path = Path(".env")
    if not path.is_file():
        return
    for name, value in read_env_file(path).items():
        if value and not os.environ.get(name):
            os.environ[name] = value


def unknown_variables() -> list[str]:
    """Those that look like settings, and are probably misspelt ones."""
    known = {f"CARTEADO_{name.upper()}" for name in Settings.model_fields}
    return sorted(name for name in os.environ if name.startswith("CARTEADO_") and name not in known)


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = name if name.isupper() else f"CARTEADO_{name.upper()}"
        raise BadInput(f"{variable}: {problem['msg'].removeprefix('Value error, ')}") from None
