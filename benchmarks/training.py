"""Trains reduced networks on real frames: GAN-RS with and without its critic, and Shallow-UWnet."""

import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from benchmarks.cache import Row
from benchmarks.report import misses, table
from benchmarks.setup import ROOT, positive

GAN_RS = "--size 64x64 --width 16 --depth 2 --batch 2 --epochs 8"
SHALLOW = "--size 64x64 --width 32 --depth 1 --epochs 30 --held-out 0.2 --perceptual-weight 0"
CRITIC_WEIGHTS = (0, 10)


def train(network: str, data: Path, out: Path, options: str) -> Row:
    """The result of `uwedge train` on one thread. A finished run is not repeated."""
    words = ["train", network, str(data), "--out", str(out), *options.split()]
    print(f"uwedge {shlex.join(words)}", file=sys.stderr)
    done = subprocess.run(
        [sys.executable, "-m", "uwedge", *words, "--overwrite", "--json"],
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


def describe_ablation(without: Row, with_critic: Row) -> dict[str, object]:
    """One seed's line: underwater indices on the held-out frames."""
    lower, higher = (run["result"]["underwater_index"] for run in (with_critic, without))
    return {
        "Seed": without["settings"]["seed"],
        "Raw": f"{without['raw']['underwater_index']:.2f}",
        "FRS": f"{without['target_index']:.2f}",
        "Without the critic": f"{higher:.2f}",
        "With it": f"{lower:.2f}",
        "SSIM to FRS, without / with": " / ".join(
            f"{run['result']['ssim']:.2f}" for run in (without, with_critic)
        ),
        "Misses": misses({"index": lower < higher}),
    }


def describe_shallow(run: Row) -> dict[str, object]:
    """One seed's line: PSNR and SSIM on the held-out pairs."""
    raw, result = run["raw"], run["result"]
    return {
        "Seed": run["settings"]["seed"],
        "Raw, dB": f"{raw['psnr']:.2f}",
        "Shallow-UWnet, dB": f"{result['psnr']:.2f}",
        "SSIM, raw / result": f"{raw['ssim']:.3f} / {result['ssim']:.3f}",
        "Misses": misses({"psnr": result["psnr"] > raw["psnr"]}),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--data", type=Path, default=ROOT.parent / "shared", help="holds images/{ruie,lsui}")
    add("--cache", type=Path, default=ROOT / "build" / "benchmarks", help="where the runs are kept")
    add("--device", default="cpu")
    add("--seeds", type=positive, default=2)
    add("--jobs", type=positive, default=2, help="runs at a time")
    arguments = parser.parse_args()
    images, folder = arguments.data / "images", arguments.cache / f"training-{arguments.device}"
    seeds, device = range(arguments.seeds), f"--device {arguments.device}"

    def gan_rs(case: tuple[int, int]) -> Row:
        seed, weight = case
        options = f"{GAN_RS} {device} --seed {seed} --critic-weight {weight}"
        return train("gan-rs", images / "ruie", folder / f"gan-rs-{seed}-{weight}.pt", options)

    def shallow(seed: int) -> Row:
        options = f"{SHALLOW} {device} --seed {seed}"
        return train("shallow-uwnet", images / "lsui", folder / f"uwnet-{seed}.pt", options)

    with ThreadPoolExecutor(arguments.jobs) as pool:
        ablation, plain = pool.map(gan_rs, product(seeds, CRITIC_WEIGHTS)), pool.map(shallow, seeds)
        runs = list(ablation)
        print(table(map(describe_ablation, runs[::2], runs[1::2])), end="\n\n")
        print(table(map(describe_shallow, plain)))


if __name__ == "__main__":
    main()
