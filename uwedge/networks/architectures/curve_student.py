"""uwedge's own small network, which `uwedge distill` trains.

It paints no picture. From a thumbnail it predicts the raw numbers of a colour matrix and coarse
maps of tone curves. `uwedge.runtime.curves.to_correction` makes those safe for the kernel;
`apply_curves` is the kernel in PyTorch, for training.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State
from uwedge.networks.architectures.student_record import StudentRecord, read_record
from uwedge.runtime import curves
from uwedge.runtime.manifest import CURVES
from uwedge.runtime.teacher import STUDENT

_STEM, _FINE, _COARSE, _SUMMARY = 32, 24, 24, 80
_LEAST_DEVIATION = 0.02
"""Of a channel, in 0..1. It keeps an empty channel's noise from looking like a scene."""


def _mean(x: Tensor) -> Tensor:
    return functional.adaptive_avg_pool2d(x, 1)


class CurveStudent(nn.Module):
    """From a [N,3,64,64] RGB thumbnail in 0..1 to raw numbers, [N,18,8,8] (`curves.SHAPE`)."""

    record: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3, _STEM, 4, 4)
        self.stem_standard = nn.Conv2d(3, _STEM, 4, 4, bias=False)
        self.sense, self.sense_level = nn.Conv2d(_STEM, _STEM, 1), nn.Conv2d(6, _STEM, 1)
        self.to_fine = nn.Conv2d(_STEM, _FINE, 2, 2)
        self.to_coarse = nn.Conv2d(_FINE, _COARSE, 3, 2, 1)
        self.layout = nn.Conv2d(_COARSE, _COARSE, 4)
        self.summarise = nn.Conv2d(6 + 2 * _STEM + _COARSE, _SUMMARY, 1)
        self.refine = nn.Sequential(
            nn.Conv2d(_SUMMARY, _SUMMARY, 1), nn.ReLU(), nn.Conv2d(_SUMMARY, _SUMMARY, 1)
        )
        self.coarse = nn.Conv2d(_COARSE, _FINE, 3, 1, 1)
        self.coarse_offset = nn.Conv2d(_SUMMARY, _FINE, 1)
        self.fine, self.fine_gain = nn.Conv2d(_FINE, _FINE, 1), nn.Conv2d(_SUMMARY, _FINE, 1)
        self.local_curves = nn.Conv2d(_FINE, curves.SHAPE[0], 1, bias=False)
        self.global_curves = nn.Conv2d(_SUMMARY, curves.SHAPE[0], 1)
        for tensor in (*self.local_curves.parameters(), *self.global_curves.parameters()):
            nn.init.zeros_(tensor)
        self.register_buffer("record", StudentRecord().to_tensor())

    def forward(self, thumbnail: Tensor) -> Tensor:
        centre = _mean(thumbnail)
        spread = thumbnail - centre
        deviation = (_mean(spread * spread) + _LEAST_DEVIATION**2).sqrt()
        level = torch.cat([centre * 4 - 1.6, deviation * 12 - 1.5], 1)  # Both about -1 to 1.

        stem = torch.relu(self.stem(thumbnail * 4 - 1.6) + self.stem_standard(spread / deviation))
        sensed = torch.relu(self.sense(stem) + self.sense_level(level))
        fine = torch.relu(self.to_fine(sensed))
        coarse = torch.relu(self.to_coarse(fine))
        known = torch.cat([level, _mean(stem), _mean(sensed), self.layout(coarse)], 1)
        summary = torch.relu(self.summarise(known))
        summary = torch.relu(summary + self.refine(summary))

        coarse = torch.relu(self.coarse(coarse) + self.coarse_offset(summary))
        fine = fine + functional.interpolate(coarse, scale_factor=2, mode="bilinear")
        fine = torch.relu(self.fine(fine)) * self.fine_gain(summary)
        raw: Tensor = self.local_curves(fine) + self.global_curves(summary)
        return raw


def apply_curves(matrix: Tensor, terms: Sequence[Tensor], image: Tensor) -> Tensor:
    """A [N,3,H,W] RGB image in 0..1 through what `curves.decode` returns. Not clipped."""
    cells = torch.eye(curves.GRID, device=image.device)[None]
    down, across = (
        functional.interpolate(cells, side, mode="linear")[0] for side in image.shape[2:]
    )
    # Two products stretch the maps several times faster than a bilinear resize and its gradient.
    maps = [
        down.T @ torch.unflatten(term, 2, (curves.GRID, curves.GRID)) @ across for term in terms
    ]
    result: Tensor = curves.tone((matrix @ image.flatten(2)).view(image.shape), maps)
    return result


def _describe(state: State) -> ModelDescriptor:
    module = CurveStudent()
    module.record = state["record"].byte()
    record = read_record(module.record)
    return ModelDescriptor(module, size=record.size, teacher=record.teacher, output=CURVES)


ARCHITECTURE = Architecture(
    STUDENT, ("local_curves.weight", "global_curves.weight", "record"), _describe
)
