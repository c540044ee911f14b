"""The web page on which a level is drawn by finger. docs/page.md describes it."""

from platforms.page.check import check_page
from platforms.page.links import Page
from platforms.page.server import serving

__all__ = ["Page", "check_page", "serving"]
