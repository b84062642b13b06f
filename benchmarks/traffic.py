"""Counts the memory traffic of `jetson` model files, as `tests/support/traffic.py` defines it."""

import argparse

import onnx

from benchmarks.report import table
from tests.support.traffic import traffic


def main() -> None:
    """Print one row for each file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", help=".onnx files of jetson bundles")
    rows = []
    for name in parser.parse_args().files:
        fused, unfused = (round(traffic(onnx.load(name), fuse) / 1e6) for fuse in (True, False))
        rows.append({"File": name, "MB a frame": fused, "With no pointwise fusion": unfused})
    print(table(rows))


if __name__ == "__main__":
    main()
