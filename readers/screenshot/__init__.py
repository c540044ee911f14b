"""Reading a level from a screenshot of any game. docs/screenshots.md explains the steps."""

from readers.screenshot.reading import Reading, read_screenshot

__all__ = ["Reading", "read_screenshot"]
