"""Pictures as the bytes of a file."""

import io

from PIL import Image


def encode(image: Image.Image, extension: str = "jpg") -> bytes:
    """`image` as a `jpg` or `png` file, favouring speed over size."""
    file = io.BytesIO()
    if extension == "png":
        image.save(file, "PNG", compress_level=1)
    else:
        # Full colour resolution, because the platform may compress it a second time.
        image.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()
