"""What export found out about a bundle's picture, beyond its fidelity. The manifest holds it."""

from dataclasses import astuple, dataclass
from typing import Optional, Tuple

CAMERA_PSNR, CAMERA_SHARPNESS = 32.0, 0.25
"""At the camera's size: the least dB, and the most by which the sharpness may be off."""
HELPS, HARMS, NEITHER = "helps", "harms", "no clear help"
_HARMED_SHARE = 1 / 6


@dataclass(frozen=True)
class CameraQuality:
    """The result at the camera's size, against PyTorch run natively at that size."""

    psnr: float
    """Mean over frames, in dB."""
    sharpness: float
    """Laplace sharpness as a share of the native run's; 1 is level."""
    size: Optional[Tuple[int, int]] = None
    """Where it was measured: smaller than the camera's if a native run would not fit in memory."""
    footage: Optional[Tuple[int, int]] = None
    """The camera's size, if the frames were the user's own; None if they were simulated."""
    better_size: Optional[Tuple[int, int]] = None
    """If it is not `close`, a size of the network that would be."""

    @property
    def close(self) -> bool:
        """Whether the bundle's picture can stand for the network's own."""
        return self.psnr >= CAMERA_PSNR and abs(self.sharpness - 1) <= CAMERA_SHARPNESS


@dataclass(frozen=True)
class Tally:
    """How many frames were judged, and how many of them came out better and worse."""

    frames: int
    helped: int
    harmed: int

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other))))

    @property
    def harms(self) -> bool:
        """Whether more than the odd frame is spoiled."""
        return self.harmed > 0 and self.harmed / self.frames >= _HARMED_SHARE


@dataclass(frozen=True)
class WaterResult:
    """What the bundle does to the frames of one kind of water."""

    water: str
    simulated: Tally
    footage: Tally
    harm: str = ""
    """The commonest way in which frames were spoiled, in words that follow "it"."""

    @property
    def total(self) -> Tally:
        """Both sets of frames together."""
        return self.simulated + self.footage

    @property
    def outcome(self) -> str:
        """`HARMS`, `HELPS` or `NEITHER`. Simulated frames cannot outvote harm to the user's own."""
        if self.footage.harms or self.total.harms:
            return HARMS
        return HELPS if 2 * self.total.helped > self.total.frames else NEITHER
