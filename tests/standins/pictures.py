"""A picture for tests in which only its size matters."""

import io

from PIL import Image


def plain_picture(width=64, height=48):
    png = io.BytesIO()
    Image.new("1", (width, height)).save(png, "PNG")
    return png.getvalue()
