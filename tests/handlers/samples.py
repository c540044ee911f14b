"""Puzzles of our own for the conversations, and screenshots of them."""

import io

from PIL import Image, ImageDraw

SMALL = "S..\n.#.\n..."
LEVEL = ("S....", ".#...", "...#.", ".....")
LEVEL_TEXT = "\n".join(LEVEL)
COLOURS = {".": "#c9ccd4", "S": "#e4572e"}


def screenshot(rows=LEVEL, file_format="PNG"):
    image = Image.new("RGB", (720, 1280), "#fbfbf8")
    pen = ImageDraw.Draw(image)
    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            left, top = 60 + 120 * column, 350 + 120 * row
            if symbol in COLOURS:
                pen.rounded_rectangle((left, top, left + 108, top + 108), 14, COLOURS[symbol])
    return saved(image, file_format)


def sunset():
    return saved(Image.merge("RGB", [Image.linear_gradient("L").rotate(a) for a in (0, 20, 180)]))


def saved(image, file_format="PNG"):
    file = io.BytesIO()
    image.save(file, file_format)
    return file.getvalue()


async def ask(person, command, text="", **where):
    """Sends a command, and returns the bot's answer."""
    await person.command(command, text, **where)
    return await (where.get("chat") or person.chat).next_message()


async def tap(person, message, label):
    """Presses a button, and returns the message or edit that follows."""
    await person.press(message, label)
    return await message.chat.next_message()


async def says(person, text, **where):
    """Sends a message with no command, and returns the bot's answer."""
    await person.say(text, **where)
    return await (where.get("chat") or person.chat).next_message()
