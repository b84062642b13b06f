"""The one definition of a bundle's `manifest.json`.

Bundles outlive the code that wrote them. Readers pass over keys that they do not know, so a new
field needs only a default. Anything that an older reader would get wrong needs a new
format version. A bundle is written in the oldest format that can hold it.
"""

import hashlib
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePosixPath
from statistics import fmean
from typing import Any, Dict, Iterable, List, Optional, Sequence, Tuple, Union

from uwedge.core.errors import UwedgeError
from uwedge.runtime.findings import CameraQuality, WaterResult
from uwedge.runtime.records import from_json
from uwedge.runtime.teacher import Teacher

MANIFEST = "manifest.json"
FORMAT = "uwedge-bundle"
PICTURE, CURVES = "picture", "curves"
FORMAT_VERSIONS = {PICTURE: 1, CURVES: 2}
"""By what a bundle's models return. A reader of format 1 would take curves for a picture."""
_UNSET: Dict[str, object] = {
    "output": PICTURE,
    "detail_weight": 1.0,
    "extras": {},
    "waters": (),
    **dict.fromkeys(("vehicle", "teacher", "local", "footage", "better_size")),
}
"""Keys that are left out while they have these values."""


class BundleError(UwedgeError):
    """A folder is not a bundle that this version can open."""


@dataclass(frozen=True)
class Fidelity:
    """PSNR in dB against the PyTorch model, at the network's size."""

    mean: float
    worst: float
    local: Optional[float] = None
    """The largest error in the mean colour of any patch a sixteenth of the frame wide, in 8-bit
    levels. None where it was not measured."""

    @classmethod
    def of(cls, scores: Sequence[float]) -> "Fidelity":
        """The mean and the worst of per-frame PSNRs."""
        return cls(fmean(scores), min(scores))


@dataclass(frozen=True)
class LayerPlan:
    """What became of one convolution."""

    name: str
    original_width: int
    width: int
    """Output channels kept."""
    precision: str
    reason: str
    """Why it stayed in float; empty for INT8."""


@dataclass(frozen=True)
class Model:
    """One way to run the network."""

    role: str
    """`quantized`, `slim`, `half` (FP16 with every channel) or `original`."""
    files: Tuple[str, ...]
    """Paths inside the bundle, the one to load first."""
    precision: str
    """`int8`, `fp16` or `fp32`."""
    parameters: int
    macs: int
    """Multiply-adds for one frame."""
    int8_share: float
    """The part of `macs` that runs in INT8, 0 to 1."""
    bytes: int
    """The size of `files` together."""
    fidelity: Optional[Fidelity] = None
    """On the held-back frames; None only while export is still measuring it."""
    layers: Tuple[LayerPlan, ...] = ()
    probe_psnr: Tuple[float, ...] = ()
    """PSNR in dB at export, for each of the manifest's `probes`."""


@dataclass(frozen=True)
class Probe:
    """Paths of a PNG frame on which export verified the models, and of PyTorch's output for it."""

    frame: str
    expected: str


@dataclass(frozen=True)
class Vehicle:
    """The computer that a bundle was packed for."""

    board: str
    offline: Tuple[str, ...] = ()
    """The operating systems whose wheels the bundle holds."""


@dataclass(frozen=True)
class Manifest:
    """Everything that is known about a bundle. Sizes are (width, height)."""

    uwedge_version: str
    target: str
    engine: str
    network: str
    source_sha256: str
    conventions: Dict[str, Any]
    """How the source network was read. For the record: the models have it all folded in."""
    size: Tuple[int, int]
    scale: int
    """The output is this many times as wide and as high as the input."""
    frame: Tuple[int, int]
    """The camera's size as `--frame` gave it. `camera` may have been measured at the footage's."""
    precision: str
    """What export was asked for: `auto`, `int8`, `fp16` or `fp32`."""
    calibration: str
    floor: Fidelity
    models: Tuple[Model, ...]
    """Cheapest first."""
    files: Dict[str, str] = field(default_factory=dict)
    """SHA-256 by path, of every file that loading depends on."""
    int8_note: str = ""
    """Why there is no INT8 model; otherwise empty."""
    probes: Tuple[Probe, ...] = ()
    camera: Optional[CameraQuality] = None
    vehicle: Optional[Vehicle] = None
    teacher: Optional[Teacher] = None
    """The network that this one was distilled from."""
    extras: Dict[str, str] = field(default_factory=dict)
    """SHA-256 by path, of the other files that export wrote. Loading does not read them."""
    output: str = PICTURE
    """What the models return: a `picture`, or the raw numbers of a student's `curves`."""
    detail_weight: float = 1.0
    """Multiplies the fine detail of a frame larger than `size`, as the network itself would."""
    waters: Tuple[WaterResult, ...] = ()
    """Whether the network helps, in each kind of water."""

    def model(self, role: str) -> Model:
        """The model with this role."""
        for model in self.models:
            if model.role == role:
                return model
        roles = ", ".join(model.role for model in self.models)
        raise UwedgeError(f"This bundle has no model {role!r}. Choose from: {roles}.")


def hash_files(bundle: Path, names: Iterable[str]) -> Dict[str, str]:
    """The SHA-256 of each named file of a bundle, as `Manifest.files` holds them."""
    hashes = {}
    for name in sorted(names):
        digest = hashlib.sha256()
        with (bundle / name).open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
        hashes[name] = digest.hexdigest()
    return hashes


def write_manifest(bundle: Path, manifest: Manifest) -> None:
    """Write `manifest.json` into a folder that already holds the files it names."""
    _check_consistent(manifest)
    version = FORMAT_VERSIONS[manifest.output]
    document = {"format": FORMAT, "format_version": version}
    document.update(asdict(manifest, dict_factory=_without_unset))
    text = json.dumps(document, indent=2, allow_nan=False)
    (bundle / MANIFEST).write_text(text + "\n", encoding="utf-8")


def _without_unset(items: List[Tuple[str, Any]]) -> Dict[str, Any]:
    return {k: v for k, v in items if k not in _UNSET or v != _UNSET[k]}


def is_bundle(folder: Path) -> bool:
    """Whether uwedge wrote this folder, in any format version, whole or not."""
    try:
        _read_document(folder)
    except BundleError:
        return False
    return True


def read_manifest(bundle: Union[str, "os.PathLike[str]"]) -> Manifest:
    """Read a bundle's manifest and check every file against its hash, or raise `BundleError`."""
    bundle = Path(bundle)
    document = _read_document(bundle)
    version, newest = document.get("format_version"), max(FORMAT_VERSIONS.values())
    if isinstance(version, int) and version > newest:
        raise BundleError(
            f"{bundle} has bundle format {version}, and this uwedge reads up to {newest}. "
            "Upgrade uwedge here, or export again with the version that is installed here."
        )
    try:
        if version not in FORMAT_VERSIONS.values():
            raise ValueError(f"its format version is {version!r}")
        manifest = from_json(Manifest, document)
        _check_consistent(manifest)
        if version != FORMAT_VERSIONS[manifest.output]:
            raise ValueError(f"format {version} does not go with the output {manifest.output!r}")
        _check_files(bundle, manifest)
    except (OSError, RuntimeError, ValueError) as error:  # RuntimeError: a loop of links
        raise _damaged(bundle, str(error)) from error
    return manifest


def changed_extras(bundle: Path, extras: Dict[str, str]) -> List[str]:
    """Those of a manifest's `extras` that are missing, or no longer as export wrote them."""
    found = hash_files(bundle, (name for name in extras if (bundle / name).is_file()))
    return [name for name, expected in extras.items() if found.get(name) != expected]


def _damaged(bundle: Path, reason: str) -> BundleError:
    return BundleError(f"The bundle {bundle} is damaged: {reason}. Copy or export it again.")


def _read_document(bundle: Path) -> Dict[str, Any]:
    advice = "Give the folder that `uwedge export` wrote, or copy it again, whole."
    try:
        document = json.loads((bundle / MANIFEST).read_bytes())
    except OSError as error:
        reason = f"cannot read {MANIFEST} in it ({error.strerror})"
        raise BundleError(f"{bundle} is not a bundle: {reason}. {advice}") from error
    except ValueError as error:
        raise _damaged(bundle, f"{MANIFEST} is not JSON ({error})") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BundleError(f"{bundle} is not a bundle: its {MANIFEST} is not uwedge's. {advice}")
    return document


def _check_consistent(manifest: Manifest) -> None:
    if min(*manifest.size, *manifest.frame, manifest.scale) < 1:
        raise ValueError("a size or the scale is not positive")
    if manifest.detail_weight <= 0:
        raise ValueError("the weight on the detail is not positive")
    if manifest.output not in FORMAT_VERSIONS:
        raise ValueError(f"its models cannot return {manifest.output!r}")
    if not manifest.models:
        raise ValueError("it lists no model")
    needed = [name for probe in manifest.probes for name in (probe.frame, probe.expected)]
    for model in manifest.models:
        if not model.files or len(model.probe_psnr) != len(manifest.probes):
            raise ValueError(f"the {model.role} model lacks its files or a probe's PSNR")
        needed += model.files
    for name in (*needed, *manifest.files, *manifest.extras):
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or "\\" in name or ":" in name:
            raise ValueError(f"the path {name!r} leaves the bundle")
    for name in needed:
        if name not in manifest.files:
            raise ValueError(f"{name!r} has no hash")


def _check_files(bundle: Path, manifest: Manifest) -> None:
    for name, expected in manifest.files.items():
        if bundle.resolve() not in (bundle / name).resolve().parents:
            raise ValueError(f"the link {name!r} leaves the bundle")
        if not (bundle / name).is_file():
            raise ValueError(f"{name} is missing")
        if hash_files(bundle, [name])[name] != expected:
            raise ValueError(f"{name} does not match its hash")
