"""Pictures that are no one-line puzzle, most of them laid out in rows and columns all the same."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

import numpy as np

from solvers.fill.grid import Cell
from training.looks import shapes
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, WHITE, Colour, Dice, mix
from training.looks.games import GAMES
from training.looks.surroundings import ICONS, WORDS, anywhere, scenery
from training.looks.tiles import Tiles, choose_rules, choose_tiles

Painter = Callable[[Canvas, Dice, Tiles, list[Cell]], None]


def _menu(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    """Levels to choose from, or the days of a month."""
    cells = cells[dice.choice([0, 0, 2]) : len(cells) - dice.choice([0, 0, 2])] or cells
    reached, first = dice.randint(1, len(cells)), dice.choice([1, 1, 1, dice.randint(1, 150)])
    done = dice.choice([tiles.colour, dice.vivid()])
    tiles.paint(canvas, cells[:reached], done)
    tiles.paint(canvas, cells[reached - 1 : reached], dice.choice([done, dice.vivid()]))
    is_locked, has_stars, height = dice.chance(0.4), dice.chance(0.3), dice.uniform(0.2, 0.45)
    inks = dice.ink(done), dice.ink(tiles.colour)
    for index, (row, column) in enumerate(cells):
        if is_locked and index >= reached:
            canvas.stroke([(row - 0.1, column)], shapes.disc(0.22), inks[1], 0.05)
            canvas.fill([(row + 0.06, column)], shapes.box(0.36, 0.1, 0.28), inks[1])
            continue
        canvas.text((row, column), str(first + index), height, inks[index >= reached], 0.7)
        if has_stars and index < reached:
            stars = [(row + 0.3, column + at) for at in (-0.22, 0, 0.22)]
            canvas.fill(stars, shapes.star(0.2), (250, 200, 40))


def _keypad(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    keys = dice.choice(["123456789*0#", "789/456x123-0.=+", "QWERTYUIOPASDFGHJKLZXCVBNM"])
    special, height = dice.vivid(), dice.uniform(0.25, 0.5)
    share, ink = dice.choice([0, 0.05, 0.3]), dice.ink(tiles.colour)
    for index, cell in enumerate(cells):
        if dice.chance(share):
            tiles.paint(canvas, [cell], special)
        canvas.text(cell, keys[index % len(keys)], height, ink)


def _chess(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    light = dice.dull(0.8, 1)
    dark = mix(dice.any_colour(), BLACK, dice.uniform(0.2, 0.8))
    kind, share = dice.pick(chessmen=6, draughts=3), dice.choice([0, 0.1, 0.3, 0.5])
    for cell in cells:
        canvas.fill([cell], shapes.box(1), dark if sum(cell) % 2 else light)
        side = dice.choice([BLACK, WHITE])
        if dice.chance(share) and kind == "chessmen":
            canvas.text(cell, dice.choice("♚♛♜♝♞♟♟♟♔♖♙"), 0.7, side)
        elif dice.chance(share) and kind == "draughts":
            canvas.fill([cell], shapes.disc(0.75), side)


def _sudoku(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    """Or any other game of scattered symbols that repeat."""
    symbols = dice.choice(
        ["123456789"] * 3
        + ["11122334", "XO", "ABCDEFGHILMNORSTU", ("2", "2", "4", "8", "16", "64")]
    )
    is_motley, share, height = dice.chance(0.3), dice.uniform(0.35, 0.9), dice.uniform(0.3, 0.6)
    colours = {symbol: dice.vivid() if is_motley else tiles.colour for symbol in symbols}
    inks = {symbol: dice.ink(colour) for symbol, colour in colours.items()}
    for cell in cells:
        if dice.chance(share):
            symbol = dice.choice(symbols)
            if is_motley:
                tiles.paint(canvas, [cell], colours[symbol])
            canvas.text(cell, symbol, height, inks[symbol], 0.8)
    rows, columns = cells[-1]
    if tiles.size == 1 and not is_motley:
        boxes = list(product(range(1, rows, 3), range(1, columns, 3)))
        canvas.stroke(boxes, shapes.box(3), dice.ink(tiles.colour), 0.06)


def _icons(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    """A home screen, a gallery, or a game of matching."""
    kind = dice.pick(apps=4, gallery=2, sweets=2, gems=2)
    is_drawn = dice.chance(0.5)
    few, colours = dice.sample(ICONS, 5), [dice.vivid() for _ in range(dice.randint(4, 7))]
    for row, column in cells:
        if kind == "gallery":
            canvas.paste([(row, column)], scenery(dice, (32, 32)), 0.96)
        elif kind == "gems":
            canvas.fill([(row, column)], tiles.outline, dice.choice(colours))
        elif kind == "sweets":
            canvas.emoji([(row, column)], dice.choice(few), 0.8)
        else:
            canvas.fill([(row, column)], shapes.box(0.66, 0.25), dice.any_colour())
            if is_drawn:
                emblem = shapes.polygon(0.4, dice.choice([3, 4, 20]))
                canvas.fill([(row, column)], emblem, dice.choice([WHITE, dice.any_colour()]))
            else:
                canvas.emoji([(row, column)], dice.choice(ICONS), 0.45)
            canvas.text((row + 0.44, column), dice.choice(WORDS), 0.1, dice.ink(tiles.ground), 0.8)


def _table(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    ink, share = dice.ink(tiles.colour), dice.uniform(0.5, 1)
    for cell in cells:
        if dice.chance(share):
            canvas.text(cell, dice.choice(WORDS), 0.2, ink, 0.85)


def _crossword(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    blocks = {cell for cell in cells if dice.chance(0.18)}
    tiles.paint(canvas, sorted(blocks), dice.ink(tiles.colour))
    letters, ink = set(cells) - blocks, dice.ink(tiles.colour)
    height, filled = dice.uniform(0.12, 0.24), dice.choice([0, 0, 0.3])
    for cell in sorted(letters):
        if dice.chance(filled):
            canvas.text(cell, dice.choice("AEINORST"), 0.45, ink)
    clues = [(r, c) for r, c in sorted(letters) if not {(r - 1, c), (r, c - 1)} <= letters]
    for number, (row, column) in enumerate(clues, 1):
        canvas.text((row - 0.28, column - 0.26), str(number), height, ink)


def _text(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    """A page, or a chat."""
    (top, left), (rows, columns) = canvas.corner, canvas.size
    spacing, is_chat, ink = dice.uniform(0.4, 1), dice.chance(0.4), dice.ink(tiles.ground)
    spacing, own, has_avatars = spacing * (1 + is_chat), dice.vivid(), dice.chance(0.4)
    for row in np.arange(top, top + rows, spacing):
        if has_avatars:
            avatar = shapes.box(spacing * 0.7, 0.5 if is_chat else 0.2)
            canvas.fill([(row, left + spacing / 2)], avatar, dice.choice([own, tiles.colour]))
        if is_chat:
            width, side = dice.uniform(0.3, 0.7) * columns, dice.choice([-1, 1])
            middle = row, left + columns / 2 + side * (columns * 0.47 - width / 2)
            colour = tiles.colour if side < 0 else own
            canvas.fill([middle], shapes.box(width, 0.25, spacing * 0.85), colour)
            canvas.text(middle, dice.choice(WORDS), spacing * 0.25, dice.ink(colour), width * 0.9)
            continue
        for column in np.arange(left + dice.random(), left + columns, 3 * spacing):
            canvas.text((row, column), dice.choice(WORDS), spacing * 0.45, ink, 2.9 * spacing)


def _photo(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    canvas.pixels[:] = scenery(dice, (canvas.pixels.shape[0], canvas.pixels.shape[1]))
    for _ in range(dice.randint(0, 12)):
        spot, size = anywhere(canvas, dice), dice.scale(0.4, 5)
        if dice.chance(0.4):
            canvas.emoji([spot], dice.choice(ICONS), size)
        else:
            outline = shapes.polygon(size, dice.randint(3, 9), dice.random())
            canvas.fill([spot], outline * (dice.scale(0.2, 2), 1), dice.any_colour())


_IN_ROWS: dict[str, Painter] = {
    "menu": _menu,
    "keypad": _keypad,
    "chess": _chess,
    "sudoku": _sudoku,
    "icons": _icons,
    "table": _table,
    "crossword": _crossword,
}
_THINGS = _IN_ROWS | {"text": _text, "photo": _photo}
KINDS = *_THINGS, *GAMES
GAME_KINDS = "chess", "sudoku", "crossword", *GAMES


def paint_other(
    canvas: Canvas, dice: Dice, kind: str, ground: Colour, rows: int, columns: int
) -> bool:
    """Returns whether the picture has rows and columns."""
    cells = list(product(range(rows), range(columns)))
    if kind in GAMES:
        GAMES[kind](canvas, dice, ground, cells)
        return True
    tiles = choose_tiles(dice, ground, dice.pick(gapped=5, ruled=4, outlined=1))
    if kind in ("menu", "keypad", "icons") and dice.chance(0.25):
        tiles = replace(tiles, layout="gapless", colour=ground, border=None, finish="flat")
    if kind in _IN_ROWS:
        tiles.paint(canvas, cells, tiles.colour)
    _THINGS[kind](canvas, dice, tiles, cells)
    if kind in _IN_ROWS and tiles.layout == "ruled":
        choose_rules(dice, tiles).paint(canvas, cells)
    return kind in _IN_ROWS
