"""Uploaded pictures, and the file ids by which they can be sent again."""

import io
from dataclasses import dataclass

from PIL import Image

from tgbot.sandbox.errors import BadContent, BadRequest, Json

_MAX_BYTES = 10 * 1024 * 1024
_MAX_WIDTH_PLUS_HEIGHT = 10_000
_MAX_SIDE_RATIO = 20


@dataclass(frozen=True)
class Photo:
    data: bytes
    width: int
    height: int
    content_type: str


class Photos:
    def __init__(self) -> None:
        self.by_id: dict[str, Photo] = {}
        self.uploads = 0

    def resolve(self, source: object, params: Json) -> str:
        """Returns the file id for bytes, an `attach://` name among `params`, or an id given out before."""
        if isinstance(source, str) and source.startswith("attach://"):
            source = params.get(source.removeprefix("attach://"))
        if isinstance(source, bytes):
            return self._store(source)
        if not isinstance(source, str) or not source:
            raise BadContent("there is no photo in the request")
        if source not in self.by_id:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        return source

    def sizes(self, file_id: str) -> list[Json]:
        photo = self.by_id.get(file_id)
        width, height = (photo.width, photo.height) if photo else (1, 1)
        return [{"file_id": file_id, "file_unique_id": f"unique-{file_id}", "width": width, "height": height}]

    def forget(self) -> None:
        """Makes every file id invalid, as a change of token does."""
        self.by_id.clear()

    def _store(self, data: bytes) -> str:
        if len(data) > _MAX_BYTES:
            raise BadContent(f"file of size {len(data)} bytes is too big for a photo")
        try:
            with Image.open(io.BytesIO(data)) as image:  # This reads only the header.
                photo = Photo(data, image.width, image.height, image.get_format_mimetype() or "image/png")
        except (OSError, Image.DecompressionBombError):
            raise BadContent("IMAGE_PROCESS_FAILED") from None
        short, long = sorted((photo.width, photo.height))
        if short + long > _MAX_WIDTH_PLUS_HEIGHT or long > short * _MAX_SIDE_RATIO:
            raise BadContent("PHOTO_INVALID_DIMENSIONS")
        self.uploads += 1
        file_id = f"photo-{self.uploads}"
        self.by_id[file_id] = photo
        return file_id
