"""The two proofs of who is playing: Telegram's signed `initData`, and our own signed key."""

import base64
import hmac
import json
from urllib.parse import parse_qsl

from chat.conversation import User
from chat.names import LONGEST_NAME

VALID_SECONDS = 24 * 60 * 60
"""No less, because Telegram Desktop reuses a launch's data when a page is opened again."""


class StrangerError(Exception):
    """The proof is missing, forged or too old."""


def read_init_data(init_data: str, bot_token: str, now: float) -> User:
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    offered = fields.pop("hash", "")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    _verify(signed, offered, secret)
    if "user" not in fields or now > int(fields.get("auth_date", 0)) + VALID_SECONDS:
        raise StrangerError
    user = json.loads(fields["user"])
    name = f"{user.get('first_name', '')} {user.get('last_name', '')}".strip()
    return User(str(user["id"]), name, user.get("language_code", ""))


def write_key(platform: str, user: User, secret: bytes, now: float) -> str:
    """Whoever holds the key plays as `user`. It fits in the address of a Discord button."""
    claims = [platform, user.id, user.name[:LONGEST_NAME], user.language, int(now) + VALID_SECONDS]
    written = json.dumps(claims, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    signed = base64.urlsafe_b64encode(written).decode().rstrip("=")
    return f"{signed}.{_signature(signed, secret)}"


def read_key(key: str, secret: bytes, now: float) -> tuple[str, User]:
    """The platform, and the user there."""
    signed, _dot, offered = key.partition(".")
    _verify(signed, offered, secret)
    platform, user_id, name, language, expiry = json.loads(base64.urlsafe_b64decode(signed + "=="))
    if now > expiry:
        raise StrangerError
    return platform, User(user_id, name, language)


def _signature(text: str, secret: bytes) -> str:
    return hmac.digest(secret, text.encode(errors="replace"), "sha256").hex()


def _verify(text: str, offered: str, secret: bytes) -> None:
    if not (offered.isascii() and hmac.compare_digest(offered, _signature(text, secret))):
        raise StrangerError
