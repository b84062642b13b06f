"""The recipe of the built-in model: trains its checkpoint, and exports a bundle for each engine.

    python examples/train_default.py ../shared/images mobileie.pkl --out uwedge/default

uwedge/default/README.md gives the data and their terms.
"""

import argparse
import itertools
import math
import shutil
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from default_dataset import frames, label

from uwedge import export_bundle
from uwedge.calibration.fields import resize
from uwedge.cli.common import progress
from uwedge.core.frames import Frame
from uwedge.images import find_images, read_image
from uwedge.networks import load_network
from uwedge.networks.architectures.student import MULTIPLE, SIZE
from uwedge.runtime import built_in
from uwedge.runtime.manifest import read_manifest, write_manifest
from uwedge.training.device import choose_device
from uwedge.training.distill.dataset import build_datasets, training_sizes
from uwedge.training.distill.loop import train_student
from uwedge.training.saving import save_atomically

SETS = ("lsui", "euvp", "ufo120")
KEPT_OUT_STRIDE = 5
"""Every fifth pair of each set, from the first, is kept for scoring."""


def read_pairs(images: Path) -> list[tuple[Frame, Frame]]:
    """The training photographs and their references, at the model's size."""
    paths = [
        (raw, images / name / "ref" / raw.name)
        for name in SETS
        for index, raw in enumerate(find_images(images / name / "raw"))
        if index % KEPT_OUT_STRIDE
    ]
    return [tuple(resize(read_image(path).frame, SIZE) for path in pair) for pair in paths]


def pack(checkpoint: Path, target: str, out: Path) -> None:
    """Export for `target`, and keep only the model and its smallest probe."""
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(scratch, "bundle")
        manifest = export_bundle(checkpoint, target=target, precision="fp32", out=bundle).manifest
        [model] = manifest.models
        probe, psnr = min(
            zip(manifest.probes, model.probe_psnr, strict=True),
            key=lambda pair: (bundle / pair[0].expected).stat().st_size,
        )
        files = {name: manifest.files[name] for name in (*model.files, probe.frame, probe.expected)}
        for name in read_manifest(out).files if out.exists() else ():
            (out / name).unlink(missing_ok=True)  # The smallest probe may now be another.
        for name in files:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(bundle / name, out / name)
    models = (replace(model, probe_psnr=(psnr,)),)
    write_manifest(out, replace(manifest, models=models, probes=(probe,), files=files, extras={}))


def main() -> None:
    """Leave default.pt and one bundle per target in the output folder."""
    parser = argparse.ArgumentParser(description="Make the built-in model.")
    parser.add_argument("images", type=Path, help="the folder of lsui/, euvp/ and ufo120/")
    parser.add_argument("mobileie", type=Path, help="MobileIE's checkpoint, trained on UIEB")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--megapixels", type=float, default=400, help="of frames to learn from")
    parser.add_argument("--steps", type=int, default=16_000, help="0 only exports again")
    parser.add_argument("--targets", nargs="*", default=list(built_in.TARGETS.values()))
    arguments = parser.parse_args()
    checkpoint = arguments.out / built_in.CHECKPOINT.name
    if arguments.steps:
        datasets = build_datasets(
            partial(frames, read_pairs(arguments.images)),
            partial(label, load_network(arguments.mobileie).run),
            training_sizes(SIZE, MULTIPLE),
            math.inf,
            progress,
            round(arguments.megapixels * 1e6),
        )
        clock = itertools.count().__next__  # It counts steps, so that a run can be repeated.
        device = choose_device(None)
        student, _ = train_student(datasets, device, 0, arguments.steps, progress, clock)
        save_atomically(student.state_dict(), checkpoint)
    with progress("Exporting", len(arguments.targets)) as advance:
        for target in arguments.targets:
            pack(checkpoint, target, arguments.out / target)
            advance(target)


if __name__ == "__main__":
    main()
