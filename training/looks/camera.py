"""What happens to a screen on its way to the bot: a camera, shrinking and compression."""

from functools import cache

import cv2
import numpy as np

from readers.screenshot.pixels import Floats, Pixels
from training.looks.dice import Dice
from training.looks.surroundings import scenery


def photograph(dice: Dice, screen: Pixels) -> tuple[Pixels, Floats]:
    """A photo of `screen`, and the matrix from the screen's pixels to the photo's."""
    height, width = screen.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    angle, tilt = dice.gauss(0, 0.11), dice.uniform(0.01, 0.11) * min(width, height)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    seen = (corners + [[dice.uniform(-tilt, tilt) for _ in "xy"] for _ in corners]) @ turn
    border = dice.uniform(0, 0.1) * min(width, height)
    seen += border - seen.min(axis=0)
    size = int(seen[:, 0].max() + border), int(seen[:, 1].max() + border)
    matrix = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))

    photo = scenery(dice, size[::-1])
    bezel = round(dice.uniform(0.01, 0.12) * min(size)) + 1
    cv2.polylines(photo, [seen.astype(np.int32)], True, dice.dull(0, 0.2), bezel)
    cv2.warpPerspective(screen, matrix, size, photo, borderMode=cv2.BORDER_TRANSPARENT)
    return _exposed(dice, photo), np.asarray(matrix, float)


def _exposed(dice: Dice, photo: Pixels) -> Pixels:
    """Uneven light, a colour cast, glare, moiré, blur and noise."""
    height, width = photo.shape[:2]
    random = np.random.default_rng(dice.getrandbits(32))
    light = random.uniform(dice.uniform(0.6, 0.95), 1, (3, 3, 1)) * random.uniform(0.85, 1, 3)
    gain = cv2.resize((light * 255).astype(np.uint8), (width, height))
    glare = (random.random((4, 4, 1)) ** 4 * dice.uniform(0, 55) + dice.uniform(0, 25)).repeat(3, 2)
    lit = cv2.multiply(photo, gain, scale=dice.uniform(0.8, 1.1) / 255)
    lit = cv2.add(lit, cv2.resize(glare.astype(np.uint8), (width, height)))
    if dice.chance(0.6):
        across, down = (
            np.arange(count, dtype=np.float32) * dice.uniform(-1, 1) * dice.random()
            for count in (width, height)
        )
        bent = across + down[:, None] + np.sin(across / 40) * np.cos(down[:, None] / 50) * 9
        waves = (np.sin(bent) * dice.uniform(2, 11) + 128).astype(np.uint8)
        lit = cv2.addWeighted(lit, 1, cv2.cvtColor(waves, cv2.COLOR_GRAY2RGB), 1, -128)
    lit = cv2.GaussianBlur(lit, (0, 0), dice.uniform(0.4, 1.3))
    noise = np.resize(_noise()[dice.randrange(9999) :], lit.shape)
    strength = dice.uniform(0.03, 0.22)
    return np.asarray(cv2.addWeighted(lit, 1, noise, strength, -128 * strength))


def resized(pixels: Pixels, scale: float) -> tuple[Pixels, Floats]:
    """`pixels` at that scale, and the matrix from the old pixels to the new."""
    height, width = pixels.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    x, y = size[0] / width, size[1] / height
    matrix = np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])
    method = cv2.INTER_AREA if scale < 0.6 else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(pixels, size, interpolation=method)), matrix


def compressed(pixels: Pixels, quality: int) -> Pixels:
    _, data = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR_RGB))


@cache
def _noise() -> Pixels:
    return np.random.default_rng(0).normal(128, 32, 1_000_003).clip(0, 255).astype(np.uint8)
