"""A place in a search. It holds the whole search, so the server remembers nothing."""

import base64
import zlib
from typing import Annotated, NamedTuple

import orjson
from pydantic import Field, TypeAdapter

from fhir_adapters.outcomes import Invalid

_MAX_BYTES = 1 << 20
_Count = Annotated[int, Field(ge=1, lt=2**62)]


class Cursor(NamedTuple):
    type: str
    params: list[tuple[str, str]]
    snapshot: _Count  # the position of the last version written before the first page
    total: _Count
    after: _Count  # the position of the last version served

    def encode(self) -> str:
        """Unpadded base64url, which survives clients that take links apart by hand."""
        packed = zlib.compress(orjson.dumps(tuple(self)))
        return base64.urlsafe_b64encode(packed).rstrip(b"=").decode()


_SHAPE = TypeAdapter(Cursor)


def read_cursor(text: str, type: str) -> Cursor:
    """Refuses a cursor that was altered, which zlib's checksum reveals."""
    try:
        packed = base64.urlsafe_b64decode(text + "==")
        cursor = _SHAPE.validate_json(zlib.decompressobj().decompress(packed, _MAX_BYTES))
    except (ValueError, zlib.error):
        raise bad_cursor() from None
    if cursor.encode() != text or cursor.type != type:
        raise bad_cursor()
    return cursor


def bad_cursor() -> Invalid:
    return Invalid("_cursor: not from a search of this type here. Follow the next link unchanged.")
