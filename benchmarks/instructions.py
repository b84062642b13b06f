"""Checks the Pi's cost tables against the instructions that LiteRT runs under emulation.

These are counts, not times: they know nothing of caches or of how long an instruction takes.
Needs `make tools` and a C compiler.
"""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import onnx

from benchmarks.report import table
from tests.export.targets.quantized import QuantizedBuilder
from tests.platforms.catalogue import TOOLS
from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import node_cost
from uwedge.export.targets import get_target
from uwedge.export.targets.boards import read_boards

PROCESSORS = {"pi4": "cortex-a72", "pi5": "cortex-a76"}
TARGET = get_target("raspberry-pi")
# Channels, kernel, groups and whether it is INT8. The first is the unit.
LAYERS = [(64, 3, 1, True)] + [
    (*layer, int8)
    for layer in (
        (8, 3, 1),
        (24, 3, 1),
        (32, 3, 1),
        (32, 1, 1),
        (32, 3, 4),
        (32, 3, 32),
        (32, 5, 32),
    )
    for int8 in (True, False)
]
_GUEST = """
import os, sys
from ai_edge_litert.interpreter import Interpreter
for path in sys.argv[1:]:
    model = Interpreter(path, num_threads=1)
    model.allocate_tensors()
    model.invoke()
    os.getppid(), model.invoke(), os.getppid()
"""


def chain(channels: int, kernel: int, groups: int, int8: bool, length: int) -> onnx.ModelProto:
    """`length` such convolutions between a stem and a head."""
    b = QuantizedBuilder(TARGET.rules, size=(24, 16))

    def conv(x: str, inputs: int, outputs: int, kernel: int = 1, groups: int = 1) -> str:
        weight = b.weight(inputs // groups, outputs, kernel)
        if int8:
            grid = np.full(outputs, 0.05), np.zeros(outputs, np.int8)
            weight = b.op("DequantizeLinear", (weight * 20).astype(np.int8), *grid, axis=0)
        x = b.op("Conv", x, weight, pads=[kernel // 2] * 4, group=groups)
        return str(b.grid(x) if int8 else x)

    x = conv(b.grid("frame", high=1.0) if int8 else "frame", 3, channels)
    for _ in range(length):
        x = conv(x, channels, channels, kernel, groups)
    return b.finish(conv(x, channels, 3))  # type: ignore[no-any-return]


def count(files: list[Path], processor: str, plugin: Path) -> list[int]:
    """The instructions of one run of each model."""
    root = TOOLS / "arm64"
    command = ["qemu-aarch64", "-plugin", plugin, "-cpu", processor, "-L", root]
    command += ["-E", f"PYTHONPATH={TOOLS / 'site-aarch64-litert'}", "-E", "OMP_NUM_THREADS=1"]
    command += [root / "usr/bin/python3.11", "-c", _GUEST, *files]
    log = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True).stderr
    marks = [int(line.split()[1]) for line in log.splitlines() if line.startswith("instructions")]
    return differences(marks)


def differences(pairs: list[int]) -> list[int]:
    """The second of each pair, less the first."""
    return [after - before for before, after in zip(pairs[::2], pairs[1::2], strict=True)]


def compare(board: str, folder: Path, plugin: Path) -> list[dict[str, object]]:
    """Each layer's count and its price, both relative to the first layer's."""
    target = read_boards()[board].adapt(TARGET)
    files, prices = [], []
    for layer in LAYERS:
        for length in (1, 2):
            graph = chain(*layer, length)
            files += target.lower(graph, folder / f"{board}-{len(files)}", False)
        node = [node for node in g.load(graph).graph if node.op_type == "Conv"][1]
        prices.append(node_cost(node, target.costs, layer[3]))
    counts = differences(count(files, PROCESSORS[board], plugin))
    return [
        {
            "Board": board,
            "Layer": f"{kernel}x{kernel}, {channels} channels, {groups} groups",
            "Type": "INT8" if int8 else "float",
            "Instructions": counted,
            "Relative count": f"{counted / counts[0]:.3f}",
            "Relative price": f"{price / prices[0]:.3f}",
        }
        for (channels, kernel, groups, int8), counted, price in zip(
            LAYERS, counts, prices, strict=True
        )
    ]


def main() -> None:
    """Print one row for each board and layer."""
    with tempfile.TemporaryDirectory() as scratch:
        plugin, source = Path(scratch, "count.so"), Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", plugin, source], check=True)
        rows = [row for board in PROCESSORS for row in compare(board, Path(scratch), plugin)]
    print(table(rows))


if __name__ == "__main__":
    main()
