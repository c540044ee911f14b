"""The file itself: formats, modes, limits and damage."""

import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pillow_heif import register_heif_opener

from readers.errors import InputError, NotAPuzzleError
from readers.picture_limits import MAX_PICTURE_BYTES, is_picture
from readers.screenshot import read_screenshot
from readers.screenshot.decode import LONGEST_SIDE, decode
from tests.readers.screenshot.pictures import LEVEL, board, saved

register_heif_opener()

IMAGE, _ = board()
FORMATS = "PNG", "JPEG", "WEBP", "HEIF"
SMALL_FILES = [saved(IMAGE.reduce(8), name) for name in FORMATS]


def png_header(width, height):
    def chunk(name, body):
        return (
            struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        )

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", b"")


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_is_read(name):
    assert read_screenshot(saved(IMAGE, name)).grid.rows == LEVEL


@pytest.mark.parametrize(
    ("mode", "name"), [("P", "PNG"), ("L", "PNG"), ("LA", "PNG"), ("L", "JPEG"), ("CMYK", "JPEG")]
)
def test_each_mode_is_read(mode, name):
    image = IMAGE.quantize() if mode == "P" else IMAGE.convert(mode)
    assert read_screenshot(saved(image, name)).grid.rows == LEVEL


def test_sixteen_bit_grey_is_scaled_not_clipped():
    deep = Image.fromarray(np.asarray(IMAGE.convert("L")).astype(np.uint16) * 257)
    assert read_screenshot(saved(deep)).grid.rows == LEVEL


@pytest.mark.parametrize("tile", [(255, 255, 255), (0, 0, 0)])
def test_tiles_show_against_a_transparent_ground(tile):
    image, brush = board(("#S", "##"), ground=(*tile, 0))
    for cell in (0, 0), (1, 0), (1, 1):
        brush.box(cell, 0.88, tile, 0.15)
    assert read_screenshot(saved(image)).grid.rows == (".S", "..")


@pytest.mark.parametrize("name", ["JPEG", "WEBP", "HEIF"])
def test_exif_rotation_is_applied_once(name):
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(IMAGE.transpose(Image.Transpose.ROTATE_90), name, exif=exif.tobytes())
    reading = read_screenshot(data)
    assert (reading.grid.rows, reading.picture.size) == (LEVEL, IMAGE.size)


@pytest.mark.parametrize("name", ["PNG", "JPEG"])
def test_a_large_picture_is_shrunk_and_its_box_with_it(name):
    reading = read_screenshot(saved(IMAGE.resize((3120, 3600), Image.Resampling.NEAREST), name))
    scale = LONGEST_SIDE / IMAGE.height
    assert reading.grid.rows == LEVEL
    assert (reading.picture.mode, reading.picture.height) == ("RGB", LONGEST_SIDE)
    assert reading.board_box == pytest.approx(np.array([60, 60, 460, 540]) * scale, abs=4)


@pytest.mark.parametrize("name", ["GIF", "BMP", "TIFF"])
def test_other_formats_are_known_for_pictures_and_refused(name):
    data = saved(IMAGE, name)
    assert is_picture(data)
    with pytest.raises(InputError, match="PNG, JPEG, WebP or HEIC"):
        read_screenshot(data)


def test_only_pictures_are_known_for_pictures():
    assert all(map(is_picture, SMALL_FILES))
    assert not any(map(is_picture, [b"", b"S..\n.#.", b"BMW for sale, 1999", b"%PDF-1.7"]))


@pytest.mark.parametrize("side", [7100, 10_000, 20_000, 2**31 - 1])
def test_too_many_pixels_are_refused_from_the_header(side):
    with pytest.raises(InputError, match="50 megapixels"):
        read_screenshot(png_header(side, side))


def test_too_many_bytes_are_refused():
    with pytest.raises(InputError, match="20 MB"):
        read_screenshot(saved(IMAGE) + bytes(MAX_PICTURE_BYTES))


@pytest.mark.parametrize("size", [(1, 1), (1, 40_000_000), (40_000_000, 1), (20, 60_000)])
def test_slivers_are_refused_from_the_header(size):
    with pytest.raises(NotAPuzzleError, match="too small or too narrow"):
        read_screenshot(png_header(*size))


@pytest.mark.parametrize("name", FORMATS)
def test_a_cut_off_file_is_called_damaged(name):
    data = saved(IMAGE, name)
    with pytest.raises(InputError, match="damaged or cut off"):
        read_screenshot(data[: len(data) // 2])


@settings(max_examples=150)
@given(st.sampled_from(SMALL_FILES), st.lists(st.tuples(st.integers(0), st.integers(0, 255))))
def test_damage_gives_a_picture_or_our_own_error(data, changes):
    damaged = bytearray(data)
    for place, value in changes:
        damaged[place % len(data)] = value
    try:
        assert decode(bytes(damaged)).mode == "RGB"
    except InputError as error:
        assert str(error.phrase)


def test_only_the_first_frame_of_an_animation_is_read():
    file = io.BytesIO()
    IMAGE.save(file, "WEBP", save_all=True, append_images=[Image.new("RGB", IMAGE.size)])
    assert read_screenshot(file.getvalue()).grid.rows == LEVEL


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("lacking", [1, 2])
def test_a_jpeg_that_lacks_only_its_end_marker_is_whole(progressive, lacking):
    data = saved(IMAGE, "JPEG", progressive=progressive)
    assert decode(data[:-lacking]) == decode(data)


@pytest.mark.parametrize("kept", [0.3, 0.6, 0.9, 0.99])
def test_a_jpeg_that_lacks_any_of_its_picture_is_still_refused(kept):
    data = saved(IMAGE, "JPEG")
    with pytest.raises(InputError, match="cut off"):
        decode(data[: int(kept * len(data))])
