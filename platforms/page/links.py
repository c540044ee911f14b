"""The way from a chat to the page: the links that lead there, and who arrives by them."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from chat.conversation import Platform, User
from handlers.router import Router
from platforms.page.identity import StrangerError, read_init_data, read_key, write_key
from store import keys
from store.bots import platform_of


class NotReadyError(Exception):
    """The visitor's platform has not connected yet."""


class Visitor(NamedTuple):
    platform: Platform
    user: User


@dataclass
class Page:
    url: str
    router: Router
    secret: bytes = field(repr=False)
    telegram_token: str = field(default="", repr=False)
    platforms: dict[str, Platform] = field(default_factory=dict)

    @classmethod
    async def at(cls, url: str, router: Router, telegram_token: str = "") -> Self:
        return cls(url, router, await router.database.run(keys.named, "page"), telegram_token)

    def welcome(self, platform: Platform) -> None:
        """From now on this platform's users are let in."""
        self.platforms[platform_of(platform.name)] = platform

    def link(self, level_code: str) -> str:
        """For a Mini App, where Telegram says who has opened it."""
        return f"{self.url.rstrip('/')}/?level={level_code}"

    def personal_link(self, level_code: str, platform: Platform, user: User) -> str:
        """Its key is in the fragment, which stays out of every server's log."""
        key = write_key(platform.name, user, self.secret, self.router.now())
        return f"{self.link(level_code)}#key={key}"

    def visitor(self, authorization: str) -> Visitor:
        """Who has sent this header. Raises `StrangerError` or `NotReadyError`."""
        scheme, _space, proof = authorization.partition(" ")
        if scheme == "tma" and self.telegram_token:
            user = read_init_data(proof, self.telegram_token, self.router.now())
            return Visitor(self._platform("telegram"), user)
        name, user = read_key(proof, self.secret, self.router.now())
        platform = self._platform(platform_of(name))
        if platform.name != name:  # The key is from another bot that has used this database.
            raise StrangerError
        return Visitor(platform, user)

    def _platform(self, kind: str) -> Platform:
        if kind not in self.platforms:
            raise NotReadyError
        return self.platforms[kind]
