"""Reading a level from a screenshot of any game. docs/screenshots.md explains the steps."""

from readers.screenshot.picture import open_picture
from readers.screenshot.reading import Reading, read_screenshot

__all__ = ["Reading", "open_picture", "read_screenshot"]
