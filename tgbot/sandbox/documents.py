"""Uploaded files, and the file ids by which they can be sent again."""

from dataclasses import dataclass, field

from tgbot.sandbox.errors import BadContent, BadRequest, Json
from tgbot.sandbox.params import Upload


@dataclass(frozen=True)
class Document:
    id: str
    name: str
    data: bytes = field(repr=False)


class Documents:
    def __init__(self) -> None:
        self.by_id: dict[str, Document] = {}
        self._uploads = 0

    def resolve(self, source: object, params: Json) -> Document:
        """Returns the document for an upload, an `attach://` name among `params`, or an id given out before."""
        if isinstance(source, str) and source.startswith("attach://"):
            source = params.get(source.removeprefix("attach://"))
        if isinstance(source, Upload):
            return self._store(source)
        if not isinstance(source, str) or not source:
            raise BadContent("there is no document in the request")
        if source not in self.by_id:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        return self.by_id[source]

    def forget(self) -> None:
        self.by_id.clear()

    def _store(self, upload: Upload) -> Document:
        if not upload:
            raise BadContent("file must be non-empty")
        self._uploads += 1
        document = Document(f"document-{self._uploads}", upload.name, bytes(upload))
        self.by_id[document.id] = document
        return document
