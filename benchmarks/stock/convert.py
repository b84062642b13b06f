"""Converts one checkpoint with one stock toolchain. It runs in the stock environment.

Every model takes and returns float RGB in 0..1, in the layout that its engine prefers.
"""

import argparse
import os
import traceback
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch

from benchmarks.stock.engines import to_tensor, torch_module
from benchmarks.subjects import open_network
from tests.support.data import Data, load, spread
from uwedge.core.sizes import parse_size

CALIBRATION_FRAMES = 36


def convert_openvino(module: torch.nn.Module, samples: list[np.ndarray], out: Path) -> None:
    """OpenVINO's converter, then `nncf.quantize`."""
    import nncf
    import openvino

    example = torch.from_numpy(samples[0])
    model = openvino.convert_model(module, example_input=example, input=list(example.shape))
    openvino.save_model(model, out / "float.xml", compress_to_fp16=False)
    quantized = nncf.quantize(model, nncf.Dataset(samples), subset_size=len(samples))
    openvino.save_model(quantized, out / "int8.xml", compress_to_fp16=False)


def convert_litert(module: torch.nn.Module, samples: list[np.ndarray], out: Path) -> None:
    """litert-torch with channels-last input and output, then ai-edge-quantizer."""
    import litert_torch
    from ai_edge_quantizer import quantizer, recipe

    samples = [np.ascontiguousarray(sample.transpose(0, 2, 3, 1)) for sample in samples]
    module = litert_torch.to_channel_last_io(module, args=[0], outputs=[0]).eval()
    # litert-torch writes `expand_as` into a file that does not load. How we spell a broadcast in
    # PhysicalNN must not cost it a row, so it gets the same sum in a form that it converts.
    with patch.object(torch.Tensor, "expand_as", lambda tensor, other: other * 0 + tensor):
        converted = litert_torch.convert(module, (torch.from_numpy(samples[0]),))
    converted.export(str(out / "float.tflite"))
    job = quantizer.Quantizer(str(out / "float.tflite"), recipe.static_wi8_ai8())
    ranges = job.calibrate(
        {"serving_default": [{"args_0": sample} for sample in samples]},
        num_threads=torch.get_num_threads(),
    )
    job.quantize(ranges).export_model(str(out / "int8.tflite"))


def convert_onnx(module: torch.nn.Module, samples: list[np.ndarray], out: Path) -> None:
    """`torch.onnx.export`."""
    example = (torch.from_numpy(samples[0]),)
    torch.onnx.export(module, example, out / "float.onnx", external_data=False)


CONVERTERS = {"openvino": convert_openvino, "litert": convert_litert, "onnx": convert_onnx}


def main() -> None:
    """Write the toolchain's models into the folder `out`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("toolchain", choices=CONVERTERS)
    parser.add_argument("size")
    for name in ("checkpoint", "data", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--model")
    arguments = parser.parse_args()
    os.environ["NNCF_CI"] = "1"  # Switches its telemetry off.
    size = parse_size(arguments.size, "size")
    paths = spread(Data(arguments.data).calibration(), CALIBRATION_FRAMES)
    samples = [to_tensor(load(path, size)) for path in paths]
    module = torch_module(open_network(arguments.checkpoint, arguments.model))
    try:
        CONVERTERS[arguments.toolchain](module, samples, arguments.out)
    except ImportError:
        raise
    except Exception:  # That a toolchain cannot convert a network is a result, and is reported.
        traceback.print_exc()


if __name__ == "__main__":
    main()
