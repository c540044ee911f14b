"""Pictures as the bytes of a file."""

import io

from PIL import Image


def encode(image: Image.Image, extension: str = "jpg") -> bytes:
    """`image` as a `jpg` or `png` file, favouring speed over size."""
    file = io.BytesIO()
    if extension == "png":
        image.save(file, "PNG", compress_level=1)
    else:
        # Thin lines all differ from their ground in lightness, so half the colour detail will do.
        image.save(file, "JPEG", quality=90, subsampling="4:2:0")
    return file.getvalue()
