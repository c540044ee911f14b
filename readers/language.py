"""The language of the user who is being served. It settles words that two languages share."""

from contextvars import ContextVar

ENGLISH = "en"
LANGUAGE = ContextVar("language", default=ENGLISH)
