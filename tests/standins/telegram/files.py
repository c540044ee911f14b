"""The files that Telegram holds, and what it does to photos."""

import functools
import io
import mimetypes
from dataclasses import dataclass

from PIL import Image

from tests.standins.server import Upload
from tests.standins.telegram.errors import bad_luck, require

MAX_PHOTO_BYTES = 10 * 2**20
MAX_UPLOAD_BYTES = 50 * 2**20
MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_ASPECT = 20
PHOTO_SIDES = (100, 320, 800, 1280)
PHOTO_QUALITY = 87
PHOTO_EXTENSIONS = (".jpg", ".jpeg", ".png", ".webp")


@dataclass(frozen=True)
class File:
    kind: str
    data: bytes
    description: dict
    """The `PhotoSize`, `Animation` or `Document`."""


class Files:
    def __init__(self, keep_pictures):
        self._keep_pictures = keep_pictures
        self._by_id = {}

    def from_bot(self, kind, source):
        """The fields that an upload or a file id adds to a message."""
        require(source, f"there is no {kind} in the request")
        if isinstance(source, Upload):
            file = self._upload(kind, source)
        else:
            file = self._by_id.get(source)
            if file is None:
                raise bad_luck("wrong file identifier/HTTP URL specified")
            require(file.kind == kind, f"can't use file of type {file.kind} as {kind}")
        if kind == "photo":
            return {"photo": [file.description]}
        return {kind: file.description}

    def photo_from_person(self, data):
        return [
            self._add("photo", jpeg, width=width, height=height).description
            for jpeg, (width, height) in _recompressed(data)
        ]

    def document_from_person(self, data, name, mime_type):
        mime_type = mime_type or mimetypes.guess_type(name)[0] or "application/octet-stream"
        return self._add("document", data, file_name=name, mime_type=mime_type).description

    def forget_all(self):
        """Makes every file id unknown, as a change of bot would."""
        self._by_id = dict.fromkeys(self._by_id)

    def data(self, file_id):
        file = self._by_id.get(file_id)
        return file and file.data

    def describe(self, file_id):
        file = self._by_id.get(file_id)
        if file is None:
            raise bad_luck("invalid file_id")
        if file.description["file_size"] > MAX_DOWNLOAD_BYTES:
            raise bad_luck("file is too big")
        known = {key: file.description[key] for key in ("file_id", "file_unique_id", "file_size")}
        return {**known, "file_path": f"{file.kind}s/{file_id}"}

    def _upload(self, kind, upload):
        size = len(upload.data)
        require(size, "file must be non-empty")
        require(size <= MAX_UPLOAD_BYTES, "file is too big")
        if kind == "document":
            return self._add(kind, upload.data, file_name=upload.name)
        width, height = _dimensions(upload.data)
        details = {"width": width, "height": height, "file_size": size}
        if kind == "photo":
            _check_photo(upload, width, height)
        else:
            require(upload.name.endswith(".gif"), "an animation needs the extension .gif")
            details["duration"] = 1
        return self._add(kind, upload.data if self._keep_pictures else b"", **details)

    def _add(self, kind, data, **details):
        number = len(self._by_id) + 1
        ids = {"file_id": f"{kind}-{number}".ljust(80, "_"), "file_unique_id": f"u{number}"}
        file = File(kind, data, {**ids, "file_size": len(data), **details})
        self._by_id[ids["file_id"]] = file
        return file


def _dimensions(data):
    try:
        return Image.open(io.BytesIO(data)).size
    except OSError:
        return require(False, "IMAGE_PROCESS_FAILED")


def _check_photo(upload, width, height):
    require(
        len(upload.data) <= MAX_PHOTO_BYTES,
        f"file of size {len(upload.data)} bytes is too big for a photo; "
        f"the maximum size is {MAX_PHOTO_BYTES} bytes",
    )
    require(upload.name.lower().endswith(PHOTO_EXTENSIONS), "PHOTO_EXT_INVALID")
    require(width + height <= MAX_WIDTH_PLUS_HEIGHT, "PHOTO_INVALID_DIMENSIONS")
    require(max(width, height) <= MAX_ASPECT * min(width, height), "PHOTO_INVALID_DIMENSIONS")


@functools.lru_cache(maxsize=64)
def _recompressed(data):
    """A photo's JPEGs with their dimensions, smallest first."""
    original = Image.open(io.BytesIO(data)).convert("RGB")
    sizes = []
    for side in PHOTO_SIDES:
        image, jpeg = original.copy(), io.BytesIO()
        image.thumbnail((side, side))
        image.save(jpeg, "JPEG", quality=PHOTO_QUALITY)
        sizes.append((jpeg.getvalue(), image.size))
        if side >= max(original.size):
            break
    return sizes
