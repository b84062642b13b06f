"""Pairing images with references by file stem, never by their order."""

from __future__ import annotations

import os
import posixpath
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from uwedge.core.errors import UwedgeError
from uwedge.images import find_images


@dataclass(frozen=True)
class Listing:
    """Images by their paths under `root`. Text takes a tenth of the memory of a `Path`."""

    root: Path
    names: list[str]

    @classmethod
    def of(cls, source: Path, other: Path | None = None) -> Listing:
        """The images in `source`, apart from those of `other` if that lies inside it."""
        paths = find_images(source)
        if source.is_file():
            return cls(source.parent, [source.name])
        names = [path.relative_to(source).as_posix() for path in paths]
        for inner in _places_within(other, source) if other else ():
            names = [name for name in names if not f"{name}/".startswith(f"{inner}/")]
        if not names:
            raise UwedgeError(
                f"{source} holds no images outside {other}. Give two separate folders."
            )
        return cls(source, names)


def pair(images: Listing, references: Listing) -> dict[str, str]:
    """Map each image that has a reference to it, or raise if a match is ambiguous.

    A reference at the same place in its tree comes first. Failing that, the stem alone decides.
    """
    by_place = _index(references.names, _place)
    pairs = {}
    for name in images.names:
        if found := by_place.get(_place(name)):
            same = [other for other in found if other == name]
            same = same or [other for other in found if _fold(other) == _fold(name)]
            pairs[name] = _only(same or found, images.root / name, references.root)
    taken = {_place(name) for name in pairs}
    free = _index([name for name in references.names if _place(name) not in taken], _stem)
    ours, theirs = ({_folder(name) for name in side.names} - {""} for side in (images, references))
    claimed: dict[str, str] = {}
    for name in images.names:
        # Where both trees have a folder, its files belong together: dive1/001 is not dive2/001.
        if name in pairs or _folder(name) in theirs:
            continue
        if found := [other for other in free.get(_stem(name), ()) if _folder(other) not in ours]:
            pairs[name] = match = _only(found, images.root / name, references.root)
            if _place(rival := claimed.setdefault(match, name)) != _place(name):
                raise UwedgeError(
                    f"{references.root / match} could be the reference of {rival} or of {name}. "
                    "Put the references in subfolders named as the images' are."
                )
    if not pairs:
        raise UwedgeError(
            f"No image in {images.root} has a reference in {references.root}: their names start "
            f"with {images.names[0]} and {references.names[0]}. "
            "Give each reference its image's name; extension and letter case may differ."
        )
    return pairs


def _only(found: list[str], image: Path, root: Path) -> str:
    if len(found) > 1:
        raise UwedgeError(
            f"{image} has {len(found)} possible references in {root}, such as {found[0]} and "
            f"{found[1]}. Keep one, or give the right one its image's subfolder and extension."
        )
    return found[0]


def _index(names: list[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for name in names:
        index[key(name)].append(name)
    return index


def _places_within(inner: Path, outer: Path) -> set[str]:
    """Where `inner` lies under `outer`, as typed and with links followed."""
    forms = (
        [form(path) for path in (inner, outer)] for form in (os.path.abspath, os.path.realpath)
    )
    return {Path(a).relative_to(b).as_posix() for a, b in forms if Path(b) in Path(a).parents}


def _fold(name: str) -> str:
    """macOS stores accents apart from their letters, and other systems do not."""
    return unicodedata.normalize("NFC", name).casefold()


def _place(name: str) -> str:
    return posixpath.splitext(_fold(name))[0]


def _stem(name: str) -> str:
    return posixpath.basename(_place(name))


def _folder(name: str) -> str:
    return posixpath.dirname(_fold(name))
