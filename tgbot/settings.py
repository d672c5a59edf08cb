"""The bot's settings, from the environment or a `.env` file."""

import io
import os
import re
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from pydantic import BeforeValidator, Field, PositiveFloat, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from engine.core import BadInput
from tgbot.files import read_text

MAX_ENV_BYTES = 64 * 1024
_HTTP_URL = r"^https?://[^\s/]+\S*$"
Port = Annotated[int, Field(ge=0, le=65535)]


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
    api_url: str = Field("https://api.telegram.org", validation_alias="TELEGRAM_API_URL", pattern=_HTTP_URL)
    database_url: str = Field("sqlite:///carteado.db", validation_alias="DATABASE_URL", repr=False)
    port: Port | None = Field(None, validation_alias="PORT")
    host: str | None = None
    webhook_url: str | None = Field(None, pattern=_HTTP_URL)
    metrics_port: Port | None = None
    metrics_host: str = "127.0.0.1"
    deck: Path | None = None
    global_per_second: PositiveFloat = 30
    group_per_minute: PositiveFloat = 20
    chat_per_second: PositiveFloat = 1
    person_per_minute: float = Field(120, ge=1)
    robot_pause: float = Field(2, ge=0, le=3600)
    pictures: bool = True
    allowed_chats: Annotated[frozenset[int], NoDecode] = frozenset()
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return re.findall(r"[^\s,;]+", value) if isinstance(value, str) else value


def load_env_file(path: Path = Path(".env")) -> None:
    """The real environment wins over the file."""
    if not path.is_file():
        return
    try:
        text = read_text(path, MAX_ENV_BYTES)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    for name, value in dotenv_values(stream=io.StringIO(text), interpolate=False).items():
        if value and "\0" not in name + value and not os.environ.get(name.upper()):
            os.environ[name.upper()] = value


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = name if name.isupper() else f"CARTEADO_{name.upper()}"
        is_url = problem["type"] == "string_pattern_mismatch"
        raise BadInput(f"{variable}: {'it must start with https://' if is_url else problem['msg']}") from None
