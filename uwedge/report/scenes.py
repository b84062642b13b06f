"""The pictures that both kinds of page show, ready for their templates."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Sequence

from uwedge.core.frames import Frame
from uwedge.report.colours import Gamut, gamut, reach
from uwedge.report.pictures import Album, Difference, Picture


@dataclass(frozen=True)
class Scene:
    """One frame in each of its versions, for a slider and a colour plot."""

    name: str
    caption: str
    pictures: tuple[Picture, ...]
    gamuts: tuple[Gamut, ...]

    @property
    def reach(self) -> int:
        """The half-width of its colour plot."""
        return reach(self.gamuts)

    @classmethod
    def of(cls, name: str, caption: str, versions: Sequence[Frame], album: Album) -> Scene:
        """Encode and measure BGR frames."""
        return cls(name, caption, album.pictures(*versions), tuple(map(gamut, versions)))


@dataclass(frozen=True)
class Miss:
    """A frame that scored badly: labelled versions of it, and where the last two differ."""

    name: str
    caption: str
    pictures: tuple[tuple[str, Picture], ...]
    difference: Difference
