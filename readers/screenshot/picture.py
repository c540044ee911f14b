"""The picture that an answer is drawn on: the user's own, straightened if it was tilted."""

import cv2
import numpy as np
from PIL import Image

from readers.screenshot.decode import decode

Straightening = tuple[float, ...]
"""The new width and height, then the 3×3 matrix from new pixels to old. Empty for no change."""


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
