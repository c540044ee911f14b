"""The picture that an answer is drawn on: the user's own, straightened if it was tilted."""

import cv2
import numpy as np
from PIL import Image

from readers.screenshot.decode import LONGEST_SIDE, decode
from readers.screenshot.lattice import Lattice
from readers.screenshot.pixels import moved

Straightening = tuple[float, ...]
"""The new width and height, then the 3×3 matrix from new pixels to old. Empty for no change."""

_MARGIN = 0.5
"""Around a straightened board, in cells."""


def placed(board: Lattice) -> tuple[tuple[float, float, float, float], Straightening]:
    """The box that the board has in the picture, after the straightening that it needs."""
    if board.is_upright:
        left, top, right, bottom = (board.corners[::2] + 0.5).ravel().tolist()
        return (left, top, right, bottom), ()
    pitch = min(board.pitch, LONGEST_SIDE / max(board.rows, board.columns))
    margin, width, height = _MARGIN * pitch, board.columns * pitch, board.rows * pitch
    corner = 0.5 / pitch - 0.5 - _MARGIN
    matrix = moved(board.to_pixels, corner, corner, 1 / pitch).ravel().tolist()
    size = round(width + 2 * margin), round(height + 2 * margin)
    return (margin, margin, margin + width, margin + height), (*size, *matrix)


def open_picture(data: bytes, straightening: Straightening = ()) -> Image.Image:
    """The `picture` of an earlier reading of the file `data`, without reading it again."""
    return straighten(decode(data), straightening)


def straighten(picture: Image.Image, straightening: Straightening) -> Image.Image:
    if not straightening:
        return picture
    width, height, *matrix = straightening
    pixels = cv2.warpPerspective(
        np.asarray(picture),
        np.reshape(matrix, (3, 3)),
        (int(width), int(height)),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return Image.fromarray(pixels)
