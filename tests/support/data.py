"""Which images are used for what. Nothing that is measured on is ever calibrated on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import cv2

from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.images import find_images, read_image

T = TypeVar("T")

KEPT_OUT_STRIDE = 5


@dataclass(frozen=True)
class Data:
    """The folder of test images and checkpoints; docs/benchmarks.md gives its layout."""

    root: Path

    def calibration(self) -> list[Path]:
        """The LSUI frames that are not kept out."""
        kept_out = self.kept_out()
        return [path for path in self._images("lsui/raw") if path not in kept_out]

    def kept_out(self) -> list[Path]:
        """Every fifth LSUI frame."""
        return self._images("lsui/raw")[::KEPT_OUT_STRIDE]

    def unseen(self, count: int) -> list[Path]:
        """Frames of other water: half from U45, as far as it lasts, and the rest from RUIE."""
        u45 = spread(self._images("u45"), count // 2)
        return u45 + spread(self._images("ruie"), count - len(u45))

    def pairs(self, count: int) -> list[tuple[Path, Path]]:
        """Raw frames and their references, from EUVP, UFO-120 and the kept-out part of LSUI."""
        raw = self._images("euvp/raw") + self._images("ufo120/raw") + self.kept_out()
        return [(path, path.parent.parent / "ref" / path.name) for path in spread(raw, count)]

    def kept_out_pairs(self, name: str) -> list[tuple[Frame, Frame]]:
        """Every fifth raw frame of one set, with its reference at the same size."""
        paths = self._images(f"{name}/raw")[::KEPT_OUT_STRIDE]
        return [
            (raw, load(path.parent.parent / "ref" / path.name, size_of(raw)))
            for path, raw in zip(paths, map(load, paths), strict=True)
        ]

    def clip(self, count: int) -> list[Frame]:
        """Frames of the 720p clip, at an even stride."""
        capture = cv2.VideoCapture(str(self.root / "video" / "reef-720p.mp4"))
        frames = []
        for index in spread(range(int(capture.get(cv2.CAP_PROP_FRAME_COUNT))), count):
            capture.set(cv2.CAP_PROP_POS_FRAMES, index)
            frames.append(capture.read()[1])
        capture.release()
        return frames

    def _images(self, folder: str) -> list[Path]:
        return find_images(self.root / "images" / folder)


def spread(items: Sequence[T], count: int) -> list[T]:
    """Up to `count` items at an even stride. A count that divides another picks a subset of it."""
    count = min(count, len(items))
    return [items[index * len(items) // count] for index in range(count)]


def load(path: Path, size: Size | None = None) -> Frame:
    """An image as a BGR frame, at `size` if one is given."""
    frame = read_image(path).frame
    return frame if size is None else resize(frame, size)


def resize(frame: Frame, size: Size) -> Frame:
    """Averages when it shrinks, and interpolates bilinearly when it enlarges."""
    shrinks = size[0] * size[1] < frame.shape[0] * frame.shape[1]
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)
