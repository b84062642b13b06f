"""The recipe of the built-in model: trains its checkpoint, and exports a bundle for each engine.

    python examples/train_default.py IMAGES mobileie.pkl fgdpa.pkl dnnet.pth --out uwedge/default

A run that is stopped goes on from what it left in --cache. uwedge/default/README.md gives the data
and their terms.
"""

import argparse
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import torch
from default_dataset import make_lessons

from uwedge import export_bundle
from uwedge.cli.common import progress
from uwedge.networks.architectures.curve_student import CurveStudent
from uwedge.runtime import built_in
from uwedge.runtime.manifest import read_manifest, write_manifest
from uwedge.training.distill.dataset import Lessons
from uwedge.training.distill.loop import Trainer, as_tensors
from uwedge.training.saving import save_atomically

SAVING_STRIDE = 250


def train(lessons: Lessons, steps: int, cache: Path) -> CurveStudent:
    """From random weights. It counts steps, not seconds, so that a run can be repeated."""
    trainer, kinds = Trainer(torch.device("cpu"), seed=0), as_tensors(lessons)
    saved = cache / f"trainer-{len(lessons.daylight)}-{steps}.pt"
    if saved.exists():
        trainer = torch.load(saved, weights_only=False)  # This script's own file.
    with progress("Training", steps - trainer.steps) as advance:
        while trainer.steps < steps:
            trainer.step(kinds, trainer.steps / steps)
            if trainer.steps % SAVING_STRIDE == 0:
                save_atomically(trainer, saved)
            advance("")
    return trainer.finished()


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
    parser.add_argument("images", type=Path, help="holds lsui/, lsui-more/, euvp/ and ufo120/")
    parser.add_argument("teachers", type=Path, nargs="+", help="MobileIE, FGDPA and DNnet")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--cache", type=Path, default=Path("build/default-lessons"))
    parser.add_argument("--lessons", type=int, default=18_000, help="that the teachers label")
    parser.add_argument("--steps", type=int, default=16_000, help="0 only exports again")
    parser.add_argument("--targets", nargs="*", default=list(built_in.TARGETS.values()))
    arguments = parser.parse_args()
    checkpoint = arguments.out / built_in.CHECKPOINT.name
    if arguments.steps:
        cache = arguments.cache
        lessons = make_lessons(arguments.images, arguments.teachers, arguments.lessons, cache)
        save_atomically(train(lessons, arguments.steps, cache).state_dict(), checkpoint)
    with progress("Exporting", len(arguments.targets)) as advance:
        for target in arguments.targets:
            pack(checkpoint, target, arguments.out / target)
            advance(target)


if __name__ == "__main__":
    main()
