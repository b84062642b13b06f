"""The mark: a comment in each result which says that uwedge wrote it, and from what.

    Written by uwedge (STATE) from NAME (CONTENT PLACE) with SIDECARS sealed SIZE-CHECKSUM

STATE changes whenever the result would. NAME, CONTENT and PLACE identify the source. SIZE and
CHECKSUM are the result's own, and SIDECARS those of any files copied with it, so that an edit
shows. The marks of uwedge 0.1.0 end after STATE.
"""

from __future__ import annotations

import hashlib
import os
import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Sequence
from urllib.parse import quote, unquote

from uwedge.core.batch import UnreadableFileError
from uwedge.images.formats import IMAGES
from uwedge.images.sidecars import find_sidecars, read_sidecar

MARK = "Written by uwedge"
EXPIRED = "0" * 16
"""The state of a result that is never up to date."""

_PATTERN = re.compile(
    MARK.encode()
    + rb"(?: \((?P<state>[0-9a-f]{16})\))?"
    + rb"(?: from (?P<name>\S+) \((?P<content>[0-9a-f]{16}) (?P<place>[0-9a-f]{16})\))?"
    + rb"(?: with (?P<sidecars>[0-9a-f,]+))?"
    + rb"(?: sealed (?P<seal>[0-9a-f]{10}-[0-9a-f]{8}))?"
)
_REACH = 1 << 18  # Every format has its comments this near to one of its ends.
_BLOCK = 1 << 20
_END_BLOCKS = 32
_LONGEST_NAME = 240
_BLANK_SEAL = f"{0:010x}-{0:08x}"
_UNSEALED = 23  # The seal itself, and the checksum that follows it in a PNG.


@dataclass(frozen=True)
class Mark:
    """What a result says about its making. Empty fields are unknown."""

    state: str = ""
    name: str = ""
    """The end of the source's path, for messages."""
    content: str = ""
    """A hash of the source's bytes."""
    place: str = ""
    """A hash of the source's absolute path."""
    sidecars: str = ""
    """The `hash_sidecar` of each of the source's, with commas between."""

    def __str__(self) -> str:
        state = f" ({self.state})" if self.state else ""
        name = quote(self.name, errors="replace")[-_LONGEST_NAME:]
        source = f" from {name} ({self.content} {self.place})" if name else ""
        return MARK + state + source + (f" with {self.sidecars}" if self.sidecars else "")


def make_mark(source: Path, fingerprint: str | None, target: Path | None = None) -> Mark:
    """The mark of what `fingerprint` makes of `source`. Without one, it is never up to date."""
    status = source.stat()
    with source.open("rb") as file:
        content = _hash(_checksum(file, source))
    sidecars = ",".join(map(hash_sidecar, find_sidecars(source, source)))
    inputs = f"{fingerprint}\n{status.st_mtime_ns}\n{content}{sidecars}"
    state = "" if fingerprint is None else _hash(inputs)
    return Mark(state, _name(source, target or source), content, place_of(source), sidecars)


def hash_sidecar(path: Path) -> str:
    """The same for a sidecar and for its unedited copy."""
    return hashlib.sha256(read_sidecar(path)).hexdigest()[:16]


def place_of(source: Path) -> str:
    """`Mark.place` for a file."""
    return _hash(str(source.resolve()))


def unsealed(mark: Mark | str) -> str:
    """The text to write into a file, with room for `seal` to fill."""
    return f"{mark} sealed {_BLANK_SEAL}"


def seal(path: Path, name: Path, expire: bool = False) -> None:
    """Complete the `unsealed` mark in a finished file that is to be called `name`.

    Tags are fixed before a video's first frame is encoded, and damage to its source is known only
    after the last. So the mark is patched, also to `expire` it.
    """
    with path.open("r+b") as file:
        start, copies = _find(file)
        # Editors copy a result's comment into other tags, which have then come along with it.
        while copies and copies[0]["seal"] != _BLANK_SEAL.encode():
            file.seek(start + copies[0].start())
            file.write(b" " * len(copies[0][0]))
            start, copies = _find(file)
        if not copies:
            raise UnreadableFileError(
                f"{name} cannot be written: its source has too many tags. Remove the largest."
            )
        for match in copies if expire and copies[0]["state"] else ():
            file.seek(start + match.start("state"))
            file.write(EXPIRED.encode())
        seals = [start + match.start("seal") for match in copies]
        checksum = _checksum(file, name, seals).encode()
        for place in reversed(seals):
            file.seek(place)
            file.write(checksum)
        head, (first, last) = copies[0].string, copies[0].span()
        if head.startswith(b"\x89PNG"):  # Its chunks end in checksums of their own.
            chunk = head[head.rindex(b"tEXt", 0, first) : last - len(checksum)]
            file.write(zlib.crc32(chunk + checksum).to_bytes(4, "big"))


def read_mark(path: Path) -> Mark | None:
    """The mark of an image or a video that uwedge wrote, or None for any other file."""
    try:
        with path.open("rb") as file:
            _, copies = _find(file)
    except OSError:
        return None
    if not copies:
        return None
    state, name, *hashes, _ = (part.decode("latin-1") for part in copies[0].groups(b""))
    return Mark(state, unquote(name), *hashes)


def has_changed(path: Path) -> bool:
    """Whether a result's bytes differ from those that were sealed. False if it has no seal."""
    with path.open("rb") as file:
        start, copies = _find(file)
        if not (copies and copies[0]["seal"]):
            return False
        seals = [start + match.start("seal") for match in copies]
        return _checksum(file, path, seals) != copies[0]["seal"].decode()


def has_shrunk(path: Path) -> bool:
    """Whether a result is shorter than it was when it was sealed."""
    with path.open("rb") as file:
        _, copies = _find(file)
        return any(file.seek(0, os.SEEK_END) < int(c["seal"][:10], 16) for c in copies if c["seal"])


def without_marks(comment: bytes) -> bytes:
    """A source's comment, less the mark that it has if it is itself a result."""
    return _PATTERN.sub(b"", comment).rstrip(b"\n") if MARK.encode() in comment else comment


def _find(file: BinaryIO) -> tuple[int, list[re.Match[bytes]]]:
    """Where the searched bytes start, and each copy in them of the first mark. MOV has two."""
    size = file.seek(0, os.SEEK_END)
    for start in sorted({0, max(size - _REACH, 0)}):
        file.seek(start)
        # A mark that only begins within reach is read whole.
        found = [*_PATTERN.finditer(file.read(_REACH + 4096))]
        if found and found[0].start() < _REACH:
            return start, [match for match in found if match[0] == found[0][0]]
    return 0, []


def _checksum(file: BinaryIO, name: Path, seals: Sequence[int] = ()) -> str:
    """The size, and the CRC of a whole image or of 32 MB at each end of a video, less `seals`.

    Reading all of a video archive would take as long as some of the work that resuming saves.
    """
    size = file.seek(0, os.SEEK_END)
    starts = list(range(0, size, _BLOCK))
    if name.suffix.lower() not in IMAGES:
        del starts[_END_BLOCKS:-_END_BLOCKS]
    crc = 0
    for start in starts:
        file.seek(start)
        block = file.read(_BLOCK)
        for place in (
            seal - start for seal in reversed(seals) if -_UNSEALED < seal - start < _BLOCK
        ):
            block = block[: max(place, 0)] + block[place + _UNSEALED :]
        crc = zlib.crc32(block, crc)
    return f"{size:010x}-{crc:08x}"


def _name(source: Path, target: Path) -> str:
    """As much of a source's path as tells its card or dive. Results get published, so no more."""
    own, other = (Path(os.path.normpath(path.absolute())).parts for path in (source, target))
    count = 2
    while (
        own[:-1] != other[:-1]
        and count < min(len(own), len(other))
        and own[-count] == other[-count]
    ):
        count += 1
    if "DCIM" in own[1:]:
        count = max(count, len(own) - own.index("DCIM") + 1)
    # Cards are mounted under this name too. `Path.home` raises for a user who has no home.
    user = Path(os.path.expanduser("~")).name  # noqa: PTH111
    return "/".join("~" if part == user else part for part in own[1:][-count:])


def _hash(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:16]
