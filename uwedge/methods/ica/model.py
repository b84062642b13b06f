"""The fitted hierarchy, and its file."""

from __future__ import annotations

import io
import os
import zipfile
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.files import atomic_write
from uwedge.core.frames import Array
from uwedge.methods.ica.layers import (
    KERNEL,
    PATCH,
    STEPS,
    cell_patches,
    gaussianise,
    gaussianise_pixels,
    to_grid,
)

LAYERS = 3
COMPONENTS = 64
FORMAT = 1
BUILT_IN = Path(__file__).with_name("natural.npz")

_FORMAT_KEY = "uwedge_ica_format"
_MAX_BYTES = 10_000_000  # A model is 0.2 MB.
_DAMAGE = (zipfile.BadZipFile, zlib.error, ValueError, EOFError, OSError, RuntimeError, KeyError)
_SHAPES = {
    "filters1": (COMPONENTS, PATCH * PATCH),
    "filters2": (COMPONENTS, COMPONENTS),
    "filters3": (COMPONENTS, COMPONENTS),
    "table0": (STEPS,),
    "table1": (COMPONENTS, STEPS),
    "table2": (COMPONENTS, STEPS),
}


@dataclass(frozen=True, eq=False)
class IcaModel:
    """Three layers of 64 independent components, learnt from photographs.

    Example:
        >>> edges = IcaModel.load().bases(0).reshape(64, 16, 16)
    """

    filters: tuple[Array, ...]
    """Per layer, components x inputs float32: PCA whitening and the ICA rotation in one matrix."""
    tables: tuple[Array, ...]
    """Before each layer, a float32 normal score for each of 256 steps of magnitude: one row for
    pixels, then one for each component."""

    def bases(self, layer: int) -> Array:
        """Components x inputs: the pattern that each component of `layer` (from 0) stands for."""
        return np.linalg.pinv(self.filters[layer]).T

    def respond(self, white: Array) -> Array:
        """Components x patches: the first layer's response to a pre-whitened HxW image."""
        even, odd = cell_patches(white)
        responses = np.empty((COMPONENTS, 2 * len(even)), np.float32)
        np.matmul(self.filters[0], even.T, out=responses[:, : len(even)])
        np.matmul(self.filters[0], odd.T, out=responses[:, len(even) :])
        return responses

    def first_input(self, white: Array) -> Array:
        """A pre-whitened HxW image with its values made normal, as the first layer learnt them."""
        return gaussianise_pixels(white, self.tables[0])

    def activations(self, image: Array) -> Array:
        """3 x rows x columns: each layer's RMS response to the result of `first_input`.

        Natural photographs average about 1.
        """
        responses = self.respond(image)
        energies = [_energy(responses)]
        for table, filters in zip(self.tables[1:], self.filters[1:]):
            responses = filters @ gaussianise(responses, table)
            energies.append(_energy(responses))
        return np.array([to_grid(np.sqrt(each / COMPONENTS), image) for each in energies])

    @cached_property
    def noise_gains(self) -> Array:
        """Components x 1: each first-layer response to white noise of one grey level."""
        radius = len(KERNEL) // 2
        whole = (
            cv2.filter2D(np.pad(row, radius), -1, KERNEL, borderType=cv2.BORDER_CONSTANT)
            for row in self.filters[0].reshape(-1, PATCH, PATCH)
        )
        return np.array([np.linalg.norm(each) for each in whole], np.float32)[:, None]

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write an `.npz` of plain arrays. A file that is there is kept unless `overwrite`."""
        check_replaceable(Path(path), overwrite)
        arrays = dict(zip(_SHAPES, self.filters + self.tables))
        arrays[_FORMAT_KEY] = np.array(FORMAT)
        with atomic_write(Path(path)) as partial, partial.open("wb") as file:
            np.savez_compressed(file, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, path: str | os.PathLike[str] | None = None) -> IcaModel:
        """Read a file that `save` wrote, or the built-in model. Nothing in a file is executed."""
        path = BUILT_IN if path is None else Path(path)
        if not path.is_file():
            raise _invalid_model(path, "it is not a file" if path.exists() else "it does not exist")
        try:
            with zipfile.ZipFile(path) as archive:
                if f"{_FORMAT_KEY}.npy" not in archive.namelist():
                    raise _invalid_model(path, "it holds something else")
                version = _read(archive, _FORMAT_KEY, ())
                if version != FORMAT:
                    raise _invalid_model(
                        path, f"its format is {version:g} and this uwedge reads {FORMAT}"
                    )
                arrays = tuple(_read(archive, *entry) for entry in _SHAPES.items())
        except _DAMAGE as error:
            raise _invalid_model(path, f"it is damaged or of another kind ({error})") from error
        # Dead filters would see nothing, which reads as open water.
        if any(np.linalg.matrix_rank(each) < COMPONENTS for each in arrays[:LAYERS]):
            raise _invalid_model(path, "some of its filters are empty or repeated")
        return cls(arrays[:LAYERS], arrays[LAYERS:])


def check_replaceable(path: Path, overwrite: bool) -> None:
    """Raise if saving a model to `path` would lose a file unasked."""
    if path.is_dir():
        raise UwedgeError(f"{path} is a folder. Give the model's own name, ending in .npz.")
    if path.exists() and not overwrite:
        raise UwedgeError(f"{path} exists. Choose another --out, or pass --overwrite.")


def _energy(responses: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->j", responses, responses))


def _read(archive: zipfile.ZipFile, name: str, shape: tuple[int, ...]) -> Array:
    with archive.open(f"{name}.npy") as member:
        stream = io.BytesIO(member.read(_MAX_BYTES))
    # The header is checked first, because numpy allocates whatever shape it claims.
    np.lib.format.read_magic(stream)
    found, _, dtype = np.lib.format.read_array_header_1_0(stream)
    if found != shape or dtype.kind not in "fi":
        raise ValueError(f"{name} is {dtype} of shape {found}, not numbers of shape {shape}")
    stream.seek(0)
    array = np.load(stream, allow_pickle=False).astype(np.float32, order="C")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} is not finite")
    return np.asarray(array)


def _invalid_model(path: Path, reason: str) -> UwedgeError:
    return UwedgeError(
        f"{path} cannot be used as an ICA model: {reason}. Give a file written by "
        "`uwedge freespace --fit`, or leave the model out to use the built-in one."
    )
