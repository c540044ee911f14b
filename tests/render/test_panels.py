import pytest
from PIL import Image

from render.panels import draw_panels

COLOURS = (200, 0, 0), (0, 200, 0), (0, 0, 200), (0, 200, 200)


@pytest.mark.parametrize(
    ("size", "places"),
    [
        ((500, 500), [(0.25, 0.6), (0.75, 0.6)]),
        ((900, 300), [(0.5, 0.3), (0.5, 0.8)]),
        ((500, 500), [(0.25, 0.3), (0.75, 0.3), (0.25, 0.8), (0.75, 0.8)]),
    ],
)
def test_each_picture_has_its_own_place_in_reading_order(size, places):
    colours = COLOURS[: len(places)]
    image = draw_panels([Image.new("RGB", size, colour) for colour in colours])
    assert tuple(image.getpixel((x * image.width, y * image.height)) for x, y in places) == colours
