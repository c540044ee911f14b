"""The settings, from the environment or `.env`. Each is explained in `.env.example`."""

import io
import math
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from platforms.network import adopt_proxies
from platforms.setup_error import SetupError
from readers.errors import InputError
from readers.text import decode_text

ENV_FILE = Path(".env")
WEBHOOK_PORT = 8080
METRICS_PORT = 9464
CGROUP = Path("/sys/fs/cgroup")
QUOTA_FILES = ("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us")
"""A container's quota and its period, under versions 2 and 1 of Linux's control groups."""
_QUOTES = "\"'“”‘’"

WebAddress = Annotated[str, Field(pattern=r"^https?://\S+$")]
LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


def usable_cores(cgroup: Path = CGROUP) -> int:
    """In a container, `os.cpu_count` counts the host's."""
    is_pinnable = hasattr(os, "sched_getaffinity")
    cores = len(os.sched_getaffinity(0)) if is_pinnable else os.cpu_count() or 1
    for files in QUOTA_FILES:
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((cgroup / one).read_text() for one in files).split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: WebAddress | None = None
    telegram_webhook_url: WebAddress | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_take_over: bool = False
    telegram_speed: float = Field(default=1, gt=0)
    discord_bot_token: SecretStr | None = None
    discord_api_url: WebAddress | None = None
    discord_gateway_url: Annotated[str, Field(pattern=r"^wss?://\S+$")] | None = None
    database_url: SecretStr = SecretStr("sqlite:///snakeline.db")
    http_host: str = "127.0.0.1"
    port: int | None = Field(default=None, ge=1, le=65535)
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    page_url: Annotated[str, Field(pattern=r"^https?://[^\s?#]+$", max_length=120)] | None = None
    page_port: int = Field(default=8081, ge=1, le=65535)
    workers: int = Field(default=min(usable_cores(), 4), ge=1, le=64)
    log_level: LogLevel = "INFO"
    telegram_operator_chat: int | None = None
    discord_operator_chat: int | None = Field(default=None, gt=0)

    @property
    def operator_chats(self) -> dict[str, str]:
        chats = {"telegram": self.telegram_operator_chat, "discord": self.discord_operator_chat}
        return {platform: str(chat) for platform, chat in chats.items() if chat}

    @property
    def http_port(self) -> int | None:
        return self.port or (WEBHOOK_PORT if self.telegram_webhook_url else None)

    @property
    def secrets(self) -> list[str]:
        secrets = self.telegram_bot_token, self.discord_bot_token, self.telegram_webhook_secret
        return [secret.get_secret_value() for secret in secrets if secret]

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, values: dict[str, object]) -> dict[str, object]:
        """Drop the spaces and quotes that pasting, or Docker's --env-file, leaves on a value."""
        tidied = {
            name: value.strip().strip(_QUOTES).strip() if isinstance(value, str) else value
            for name, value in values.items()
        }
        return {name: value for name, value in tidied.items() if value not in ("", None)}

    @model_validator(mode="after")
    def _check_secrets(self) -> Self:
        token, secret = self.telegram_bot_token, self.telegram_webhook_secret
        if token and not re.fullmatch(r"[\w:-]+", token.get_secret_value(), re.ASCII):
            raise SetupError(
                "TELEGRAM_BOT_TOKEN has a character that no token has: "
                "copy it again from @BotFather (/token)."
            )
        offered = secret.get_secret_value() if secret else ""
        if self.telegram_webhook_url and not re.fullmatch(r"[\w-]{1,256}", offered, re.ASCII):
            raise SetupError(
                "A webhook needs TELEGRAM_WEBHOOK_SECRET: set it to some 32 random letters and "
                "digits (at most 256, with _ and - allowed)."
            )
        return self

    @model_validator(mode="after")
    def _check_ports(self) -> Self:
        if self.telegram_webhook_url and self.metrics_port == self.http_port:
            raise SetupError("A webhook's PORT is public: give METRICS_PORT another number.")
        return self

    @model_validator(mode="after")
    def _check_page(self) -> Self:
        """Telegram refuses a whole message whose button opens a page without HTTPS."""
        url = self.page_url or "https://"
        is_local = re.match(r"http://(127\.0\.0\.1|localhost)(:|/|$)", url)
        uses_telegram = self.telegram_bot_token and not self.telegram_api_url
        if not url.startswith("https://") and (uses_telegram or not is_local):
            raise SetupError(
                "PAGE_URL must begin with https://. docs/page.md shows how to get one."
            )
        return self


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file."""
    in_environment = {name.lower() for name, value in os.environ.items() if value}
    from_file = {
        name: value for name, value in _read_env(env_file).items() if name not in in_environment
    }
    adopt_proxies(from_file)
    try:
        return Settings(**from_file)
    except ValidationError as error:
        # Only the name and the rule: the value may be a secret in the wrong place.
        fault = error.errors()[0]
        name = str(fault["loc"][0]).upper()
        raise SetupError(f"{name} is not valid ({fault['msg']}): see .env.example.") from None


def _read_env(file: Path) -> dict[str, Any]:
    """Decoded by us, because Notepad and PowerShell save with a byte-order mark or as UTF-16."""
    if not file.is_file():
        return {}
    try:
        text = decode_text(file.read_bytes())
    except (OSError, InputError):
        raise SetupError(
            f"{file} cannot be read: save it as UTF-8 text that you may read."
        ) from None
    text = text.replace("\N{NO-BREAK SPACE}", " ").replace("＝", "=")
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            skipped = len(re.findall(r"\r\n?|\n", re.split(r"\S", binding.original.string)[0]))
            line = binding.original.line + skipped
            raise SetupError(f"Line {line} of {file} is not a setting: write it as NAME=value.")
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name.lower(): value for name, value in values.items() if name[0].isalpha()}
