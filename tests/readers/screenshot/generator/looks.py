"""How an imaginary game looks: every choice that its artist would make, made at random."""

from dataclasses import dataclass

from tests.readers.screenshot.generator.brush import (
    BLACK,
    WHITE,
    bright_colour,
    brightness,
    hsv,
    ink_for,
    lighter,
    mix,
)

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Look:
    ground: Colour
    backdrop: str
    panel: Colour | None
    tile: Colour
    tile_size: float
    rounding: float
    finish: str
    holes: str
    block: Colour
    accent: Colour
    second_accent: Colour
    start: str
    end: str | None
    trail: str | None
    line_width: float
    furniture: frozenset[str]
    framing: str


def pick(rng, **weights):
    choice = rng.choices(list(weights), list(weights.values()))[0]
    return None if choice == "none" else choice


def random_look(rng):
    is_dark = rng.random() < 0.45
    value = rng.uniform(0.06, 0.3) if is_dark else rng.uniform(0.88, 1)
    ground = hsv(rng.random(), rng.uniform(0, 0.7 if is_dark else 0.18), value)
    if rng.random() < 0.12:
        ground = bright_colour(rng)
    away = 1 if brightness(ground) < 128 else -1
    panel = lighter(ground, away * rng.uniform(12, 30)) if rng.random() < 0.2 else None
    behind = panel or ground
    tile = lighter(behind, away * rng.uniform(35, 110))
    if rng.random() < 0.25:
        tile = mix(hsv(rng.random(), 0.6, 0.8), WHITE if away > 0 else BLACK, rng.uniform(0.1, 0.5))
    if abs(brightness(tile) - brightness(behind)) < 30:
        tile = mix(behind, WHITE if away > 0 else BLACK, 0.45)

    finish = pick(rng, flat=40, border=10, shadow=10, bevel=8, gloss=7, shaded=7, hairline=14)
    rounding = 0 if finish == "hairline" else rng.choice([0, 0, 0.08, 0.15, 0.2, 0.3, 0.5])
    accent = bright_colour(rng, tile, ground, behind)
    start = pick(rng, colour=25, dot=12, inset=8, ring=6, letter=16, sprite=18, star=5, scribble=10)
    trail = pick(rng, none=75, body=9, line=6, tinted_line=7, tint=3)
    return Look(
        ground=ground,
        backdrop=pick(rng, flat=55, gradient=25, glow=6, dots=5, stripes=4, bubbles=5),
        panel=panel,
        tile=tile,
        tile_size=1 if finish == "hairline" else rng.uniform(0.76, 0.95),
        rounding=rounding,
        finish=finish,
        holes=pick(rng, absent=64, block=18, crossed=6, hatched=4, speckled=4, cross=4),
        block=_block_colour(rng, tile),
        accent=accent,
        second_accent=bright_colour(rng, tile, ground, accent),
        start=start,
        end=pick(rng, none=80, letter=10, colour=5, ring=5) if start != "scribble" else None,
        trail=trail if start != "scribble" else None,
        line_width=rng.uniform(0.12, 0.42),
        furniture=frozenset(
            name
            for name in ("status", "header", "buttons", "tile_buttons", "advert")
            if rng.random() < 0.55
        ),
        framing=pick(rng, phone=62, narrow=10, tight=10, crop=10, desktop=8),
    )


def _block_colour(rng, tile):
    grey = (round(brightness(tile)),) * 3
    if rng.random() < 0.7 and brightness(tile) > 80:
        return mix(grey, BLACK, rng.uniform(0.55, 0.85))
    return mix(grey, ink_for(tile), rng.uniform(0.4, 0.8))
