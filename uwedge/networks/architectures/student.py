"""uwedge's own small network, which `uwedge distill` trains to imitate another.

It predicts maps of colour and tone changes at an eighth of the frame's size. The only work at full
size is one thin filter bank, whose responses are weighted by those maps and mixed.
"""

import json
from dataclasses import asdict, dataclass
from typing import Optional

import torch
from torch import Tensor, nn
from torch.nn import functional

from uwedge.core.sizes import Size
from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State
from uwedge.networks.errors import wrap_errors
from uwedge.runtime.records import from_json
from uwedge.runtime.teacher import STUDENT, Teacher

SIZE = (256, 256)
MULTIPLE = 16
SIDES = range(2 * MULTIPLE, 1025, MULTIPLE)
"""The widths and heights at which a student may learn."""
_CELL = 8
"""Pixels along the side of one cell of the maps."""
_FILTERS, _STEM, _FINE, _COARSE, _SUMMARY = 12, 16, 24, 32, 32
_LEAST_DEVIATION = 0.02
"""Of a channel, in 0..1. It bounds the gain that an empty channel's noise can get."""


@dataclass(frozen=True)
class _Metadata:
    size: Size
    teacher: Optional[Teacher]  # noqa: UP045 (the spelling that `from_json` reads)


def _mean(x: Tensor) -> Tensor:
    return functional.adaptive_avg_pool2d(x, 1)


def _upsample(x: Tensor, factor: int) -> Tensor:
    upsampled: Tensor = functional.interpolate(x, scale_factor=factor, mode="bilinear")
    return upsampled


def _zero_conv(inputs: int, outputs: int) -> nn.Conv2d:
    """A 1x1 convolution that starts at zero."""
    layer = nn.Conv2d(inputs, outputs, 1)
    for tensor in layer.parameters():
        nn.init.zeros_(tensor)
    return layer


class Block(nn.Module):
    """A normalised convolution, with gains and offsets that are set from the whole frame."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, 3, stride, 1)
        self.norm = nn.InstanceNorm2d(outputs, 1e-3)
        self.gain, self.offset = (_zero_conv(_SUMMARY + outputs, outputs) for _ in range(2))
        self.residual = stride == 1

    def forward(self, x: Tensor, summary: Tensor) -> Tensor:
        y = self.conv(x)
        known = torch.cat([summary, _mean(y)], 1)
        y = torch.relu(self.norm(y) * (self.gain(known) + 1) + self.offset(known))
        return x + y if self.residual else y


class Student(nn.Module):
    """[N,3,H,W] RGB in 0..1, in and out. H and W are multiples of 16, from 32."""

    record: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3, _STEM, 4, 4)
        self.sense = nn.Conv2d(_STEM, _SUMMARY, 1)
        self.sense_level = nn.Conv2d(6, _SUMMARY, 1)
        self.summarise = nn.Sequential(
            nn.Conv2d(_SUMMARY + 6, 2 * _SUMMARY, 1),
            nn.ReLU(),
            nn.Conv2d(2 * _SUMMARY, _SUMMARY, 1),
            nn.ReLU(),
        )
        self.to_fine, self.to_coarse = Block(_STEM, _FINE, 2), Block(_FINE, _COARSE, 2)
        self.coarse = Block(_COARSE, _COARSE)
        self.from_coarse = nn.Conv2d(_COARSE, _FINE, 1)
        self.fine = nn.ModuleList(Block(_FINE, _FINE) for _ in range(2))
        self.local_maps, self.global_maps = (
            _zero_conv(_FINE, _FILTERS),
            _zero_conv(_SUMMARY, _FILTERS),
        )
        self.pad = nn.ReplicationPad2d(1)
        self.filters = nn.Conv2d(3, _FILTERS, 3)
        self.mix = nn.Conv2d(_FILTERS, 3, 1)
        with torch.no_grad():
            # Three filters start out constant, one to a channel, so their maps are a local tint.
            self.filters.weight[:3] = 0
            self.mix.weight.normal_(0, 0.06)[:, :3, 0, 0] = 0.2 * torch.eye(3)
        assert self.filters.bias is not None and self.mix.bias is not None
        nn.init.ones_(self.filters.bias[:3])
        nn.init.constant_(self.mix.bias, 0.25)
        self.register_buffer("record", torch.zeros(0, dtype=torch.uint8))
        self.set_metadata(SIZE, None)

    def forward(self, image: Tensor) -> Tensor:
        padded, maps = self.predict_maps(image)
        return self.combine(self.filters(padded), _upsample(maps, _CELL))

    def predict_maps(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """The standardised image with a border, and a map of each filter's weight."""
        centre = _mean(image)
        spread = image - centre
        deviation = (_mean(spread * spread) + _LEAST_DEVIATION**2).sqrt()
        level = torch.cat([centre * 4 - 1.6, deviation * 12 - 1.5], 1)  # Both about -1 to 1.
        standard = spread / deviation

        stem = self.stem(standard)
        sensed = _mean(torch.relu(self.sense(torch.relu(stem)) + self.sense_level(level)))
        summary = self.summarise(torch.cat([sensed, level], 1))
        fine = self.to_fine(stem, summary)
        coarse = self.coarse(self.to_coarse(fine, summary), summary)
        fine = fine + _upsample(self.from_coarse(coarse), 2)
        for block in self.fine:
            fine = block(fine, summary)
        return self.pad(standard), self.local_maps(fine) + (self.global_maps(summary) + 1)

    def combine(self, filtered: Tensor, maps: Tensor) -> Tensor:
        """The output, from the filters' responses and the maps' values at the same pixels."""
        image: Tensor = self.mix(functional.leaky_relu(filtered, 0.2) * maps)
        return image

    def set_metadata(self, size: Size, teacher: Teacher | None) -> None:
        """Store these as JSON in the `record` buffer, so that every state dict carries them."""
        text = json.dumps(asdict(_Metadata(size, teacher)))
        self.record = torch.tensor(list(text.encode()), dtype=torch.uint8)


def _describe(state: State) -> ModelDescriptor:
    with wrap_errors("The student's record of its size and teacher is damaged", "Copy it again."):
        record = from_json(_Metadata, json.loads(state["record"].byte().numpy().tobytes()))
        if not all(side in SIDES for side in record.size):
            raise ValueError(f"its size is {record.size}")
    module = Student()
    module.record = state["record"].byte()
    return ModelDescriptor(module, size=record.size, multiple=MULTIPLE, teacher=record.teacher)


ARCHITECTURE = Architecture(
    STUDENT, ("sense_level.weight", "local_maps.weight", "record"), _describe
)
