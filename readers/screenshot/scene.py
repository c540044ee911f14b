"""The picture at working size, with its edges and the outlines of its flat regions."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from readers.screenshot.colours import Array

# Requests already run side by side, a process each.
cv2.setNumThreads(1)

_WORKING_PIXELS = 640_000
_MOST_ENLARGEMENT = 2.0
_EDGE_THRESHOLDS = 4, 9, 20, 45
_SMALLEST_SQUARE = 9
_MOST_OBLONG = 1.3
_LEAST_FILL = 0.72
"""Of its bounding box: a little less than a disc fills."""
_SMALLEST_SHAPE = 0.01
"""Of the picture's area, for the bounding box of a shape that might be a played line."""


@dataclass(frozen=True)
class Scene:
    pixels: Array
    edges: Array
    """For each pixel, the greatest change of a channel around it."""
    squares: Array
    """A row for each flat square or disc: centre x, centre y, width, height and fill."""
    shapes: list[Array]
    """The outlines of the other large flat regions, as rows of x and y."""

    @property
    def size(self) -> Array:
        return np.array(self.edges.shape[::-1])


def look_at(picture: Image.Image) -> Scene:
    scale = min(_MOST_ENLARGEMENT, (_WORKING_PIXELS / (picture.width * picture.height)) ** 0.5)
    size = round(picture.width * scale), round(picture.height * scale)
    method = cv2.INTER_AREA if scale < 0.7 else cv2.INTER_LINEAR
    resized = cv2.resize(np.asarray(picture), size, interpolation=method)
    pixels = cv2.cvtColor(resized, cv2.COLOR_RGB2YCrCb)
    luma, red, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((3, 3))))
    edges = cv2.max(luma, cv2.max(red, blue))
    return Scene(pixels, edges, *_regions(edges))


def _regions(edges: Array) -> tuple[Array, list[Array]]:
    squares, shapes = [], []
    # Closing mends the weak spots in an edge, through which a tile would leak.
    closed = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((3, 3)))
    for threshold in _EDGE_THRESHOLDS:
        flat = (closed < threshold).view(np.uint8)
        outlines, family = cv2.findContours(flat, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        for index, outline in enumerate(outlines):
            x, y, width, height = cv2.boundingRect(outline)
            if min(width, height) < _SMALLEST_SQUARE:
                continue
            fill = cv2.contourArea(outline) / ((width - 1) * (height - 1))
            if fill >= _LEAST_FILL and max(width, height) <= _MOST_OBLONG * min(width, height):
                # An edge is two pixels thick: a region stops short of it, a gap in one beyond.
                trim = 2 if family[0, index, 3] < 0 else -4
                centre = x + (width - 1) / 2, y + (height - 1) / 2
                squares.append((*centre, width + trim, height + trim, fill))
            if fill < 0.95 and width * height > _SMALLEST_SHAPE * edges.size:
                shapes.append(outline[:, 0])
    return np.array(squares, np.float32).reshape(-1, 5), shapes
