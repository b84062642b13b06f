"""Finding raw images and their references, in the layouts that data sets come in."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

from uwedge.calibration.footage import evenly_spaced
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.evaluation.pairing import Listing, pair
from uwedge.images import UnreadableImageError, find_images, read_image
from uwedge.training.data.alignment import SIDE, are_aligned
from uwedge.training.run_folder import MARKER, file_digest

# Folder names, in lower case: plain ones, then UIEB's, EUVP's, pix2pix's and UFO-120's.
_RAW = re.compile(r"(raw|input)s?|raw-890|(train|val|test)?_?a|inp|lrd")
_REFERENCE = re.compile(
    r"(ref|reference|target|label)s?|gt|reference-890|(train|val|test)?_?b|gtr|hr"
)
_NOT_FOR_TRAINING = re.compile(r"(val|valid|validation|test)(_?[ab]|_samples)?")
# EUVP's Unpaired/trainA and trainB show different scenes, whatever their files are called.
_UNPAIRED = "unpaired"
_ALIGNMENT_SAMPLES = 15


class Layout(StrEnum):
    """How a file gives a raw frame and its target."""

    PAIRS = "pairs"
    SIDE_BY_SIDE = "side-by-side"
    REFERENCE_LEFT = "reference-left"
    RAW = "raw"
    CLEAR = "clear"


_DESCRIPTIONS = {
    Layout.PAIRS: "pairs",
    Layout.SIDE_BY_SIDE: "side-by-side pictures, raw on the left",
    Layout.REFERENCE_LEFT: "side-by-side pictures, raw on the right",
    Layout.RAW: "raw pictures, with targets made by FRS",
    Layout.CLEAR: "clear pictures, put under simulated water",
}


@dataclass(frozen=True)
class TrainingSample:
    """One image. `held_out` if the data set itself keeps it for validation or testing."""

    path: Path
    reference: Path | None = None
    held_out: bool = False

    @property
    def files(self) -> list[Path]:
        """The image, then its reference if it has one."""
        return [self.path] if self.reference is None else [self.path, self.reference]

    def read(self, layout: Layout, side: int) -> list[Frame]:
        """The raw frame, and the target if there is one, decoded at no less than `side` pixels."""
        if layout not in (Layout.SIDE_BY_SIDE, Layout.REFERENCE_LEFT):
            return [read_image(path, at_least=side).frame for path in self.files]
        frame = read_image(self.path, at_least=2 * side).frame
        half = max(1, frame.shape[1] // 2)
        halves = [frame[:, :half], frame[:, -half:]]
        return halves if layout is Layout.SIDE_BY_SIDE else halves[::-1]


@dataclass(frozen=True)
class DatasetIndex:
    """Samples in a fixed order. `digest` depends on their content, not on their paths."""

    samples: list[TrainingSample]
    layout: Layout
    description: str
    digest: str
    left_out: tuple[str, ...]


def find_data(source: Path, reference: Path | None, layout: str | None) -> DatasetIndex:
    """List the samples in `source`. With no `layout`, folder names and the images decide it."""
    if layout not in (None, *Layout):
        raise UwedgeError(f"--layout is {layout!r}. Give one of: {', '.join(Layout)}.")
    if reference is not None and layout not in (None, Layout.PAIRS):
        raise UwedgeError(f"--layout {layout} takes no --reference. Leave one of them out.")
    images = _images(source)
    folders = [(source, reference)] if reference else list(_paired_folders(source, images))
    left_out: list[str] = []
    if layout == Layout.PAIRS or (layout is None and folders):
        kind, samples = Layout.PAIRS, _pairs(source, folders, left_out)
        if layout is None and _aligned(samples, kind) is False:
            raise UwedgeError(
                f"The images in {folders[0][0]} and {folders[0][1]} have the same names, but "
                "most show different scenes. Give references that line up with the raw images. "
                "To train on these as they are, add --layout pairs."
            )
    else:
        if folders and layout in (Layout.RAW, Layout.CLEAR):  # One side of a paired set.
            sides = {raw if layout == Layout.RAW else clear for raw, clear in folders}
            images = [path for path in images if not sides.isdisjoint(path.parents)]
        samples = [TrainingSample(path) for path in images]
        kind = Layout(layout) if layout else _unpaired_layout(samples)
    samples = _split(source, samples)
    digest = hashlib.sha256(repr([kind.value, [sample.held_out for sample in samples]]).encode())
    with ThreadPoolExecutor(4) as pool:
        files = (path for sample in samples for path in sample.files)
        digest.update("".join(pool.map(file_digest, files)).encode())
    description = f"{len(samples):,} {_DESCRIPTIONS[kind]}, from {source}"
    return DatasetIndex(samples, kind, description, digest.hexdigest(), tuple(left_out))


def _images(folder: Path) -> list[Path]:
    """The images in `folder`, without the curves and samples of runs that were saved in it."""
    if not folder.is_dir():
        problem = "is not a folder" if folder.exists() else "does not exist"
        raise UwedgeError(f"{folder} {problem}. Give a folder of images.")

    @cache
    def in_run(path: Path) -> bool:
        return path != folder and ((path / MARKER).exists() or in_run(path.parent))

    if images := [path for path in find_images(folder) if not in_run(path.parent)]:
        return images
    raise UwedgeError(f"{folder} holds only earlier runs. Give a folder of images.")


def _paired_folders(source: Path, images: Sequence[Path]) -> Iterator[tuple[Path, Path]]:
    """Each raw folder in `source` that has a folder of references beside it."""
    inner = {path.parent.relative_to(source) for path in images}
    folders = sorted({above for folder in inner for above in (folder, *folder.parents[:-1])})
    references: dict[tuple[Path, str], list[Path]] = {}
    for folder in folders:
        if _REFERENCE.fullmatch(folder.name.lower()):
            references.setdefault(_split_of(folder), []).append(folder)
    for raw in folders:
        if _RAW.fullmatch(raw.name.lower()) and _UNPAIRED not in map(str.lower, raw.parts):
            beside = references.get(_split_of(raw), [])
            if len(beside) > 1:
                raise UwedgeError(
                    f"Both {source / beside[0]} and {source / beside[1]} look like references. "
                    f"Give {source / raw} as the data, and one of them as --reference."
                )
            yield from ((source / raw, source / reference) for reference in beside)


def _split_of(folder: Path) -> tuple[Path, str]:
    """The parent and the split ("train", "val", "test" or ""), which paired folders share."""
    split = re.match(r"train|val|test|", folder.name.lower())
    return folder.parent, split[0] if split else ""


def _pairs(
    source: Path, folders: Sequence[tuple[Path, Path]], left_out: list[str]
) -> list[TrainingSample]:
    if not folders:
        raise UwedgeError(
            f"{source} holds no folders such as raw/ and reference/. Add --reference FOLDER."
        )
    samples = []
    for raw, reference in folders:
        references = _images(reference)
        if raw.samefile(reference):
            raise UwedgeError(f"{raw} is given as its own reference. Give two folders.")
        ours = _listing(raw, reference, _images(raw))
        found = pair(ours, _listing(reference, raw, references))
        samples += [
            TrainingSample(raw / name, reference / found[name])
            for name in ours.names
            if name in found
        ]
        left_out += [f"{raw / name} has no reference." for name in ours.names if name not in found]
    return samples


def _listing(root: Path, other: Path, images: Sequence[Path]) -> Listing:
    wanted = set(images)
    return Listing(root, [name for name in Listing.of(root, other).names if root / name in wanted])


def _unpaired_layout(samples: Sequence[TrainingSample]) -> Layout:
    """Raw frames, unless they are really pairs: in one image, or in folders of unknown names."""
    if _aligned(samples, Layout.SIDE_BY_SIDE):
        return Layout.SIDE_BY_SIDE
    first = {sample.path.stem: sample.path for sample in reversed(samples)}
    same_stem = [TrainingSample(first[sample.path.stem], sample.path) for sample in samples]
    same_stem = [match for match in same_stem if len({path.parent for path in match.files}) == 2]
    if 4 * len(same_stem) >= len(samples) and _aligned(same_stem, Layout.PAIRS):
        one, other = (path.parent for path in same_stem[0].files)
        raise UwedgeError(
            f"{one} and {other} show the same scenes, and their names do not say which is raw. "
            "Give the raw folder as the data, and the other as --reference."
        )
    return Layout.RAW


def _aligned(samples: Sequence[TrainingSample], layout: Layout) -> bool | None:
    def pairs() -> Iterator[tuple[Frame, Frame]]:
        for sample in evenly_spaced(samples, _ALIGNMENT_SAMPLES):
            with suppress(UnreadableImageError):
                raw, target = sample.read(layout, SIDE)
                yield raw, target

    return are_aligned(pairs())


def _split(source: Path, samples: list[TrainingSample]) -> list[TrainingSample]:
    """Mark what lies in a validation or test folder, unless that would leave nothing."""
    names = (sample.path.relative_to(source).parts[:-1] for sample in samples)
    reserved = [any(_NOT_FOR_TRAINING.fullmatch(name.lower()) for name in way) for way in names]
    if all(reserved):
        return samples
    return [replace(sample, held_out=held) for sample, held in zip(samples, reserved, strict=True)]
