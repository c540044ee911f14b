import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pillow_heif import register_heif_opener

from readers.picture_limits import MAX_PIXELS, format_of, pixel_count

register_heif_opener()


def file_of(name, mode="RGB", size=(642, 310), **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, name, **options)
    return file.getvalue()


FILES = {
    "PNG": file_of("PNG"),
    "JPEG": file_of("JPEG"),
    "JPEG progressive": file_of("JPEG", progressive=True),
    "JPEG with a thumbnail": file_of("JPEG", exif=b"Exif\0\0" + file_of("JPEG", size=(9, 9))),
    "JPEG with padding": file_of("JPEG").replace(b"\xff\xdb", b"\0\xff\xff\xdb"),
    "WEBP": file_of("WEBP"),
    "WEBP lossless": file_of("WEBP", lossless=True),
    "WEBP extended": file_of("WEBP", "RGBA"),
    "HEIF": file_of("HEIF"),
    "HEIF with a thumbnail": file_of("HEIF", thumbnails=[64]),
}


@pytest.mark.parametrize("kind", FILES)
def test_the_header_gives_the_format_and_the_size(kind):
    assert format_of(FILES[kind]) == kind.split()[0]
    assert pixel_count(FILES[kind]) == 642 * 310


def test_what_will_be_refused_has_no_pixels():
    assert pixel_count(file_of("GIF")) == pixel_count(file_of("PNG", "1", (8000, 8000))) == 0


@given(st.sampled_from(list(FILES)), st.integers(0, 400), st.binary(max_size=40))
def test_a_damaged_header_is_no_error(kind, kept, rest):
    assert 0 <= pixel_count(FILES[kind][:kept] + rest) <= MAX_PIXELS
