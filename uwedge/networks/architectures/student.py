"""The student that paints its picture itself, as uwedge 0.1 trained it. It is read, not trained.

It predicts maps of colour and tone changes at an eighth of the frame's size. The only work at full
size is one thin filter bank, whose responses are weighted by those maps and mixed.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State
from uwedge.networks.architectures.student_record import MULTIPLE, StudentRecord, read_record
from uwedge.runtime.teacher import STUDENT

_CELL = 8
"""Pixels along the side of one cell of the maps."""
_FILTERS, _STEM, _FINE, _COARSE, _SUMMARY = 12, 16, 24, 32, 32
_LEAST_DEVIATION = 0.02
"""Of a channel, in 0..1. It bounds the gain that an empty channel's noise can get."""


def _mean(x: Tensor) -> Tensor:
    return functional.adaptive_avg_pool2d(x, 1)


def _upsample(x: Tensor, factor: int) -> Tensor:
    upsampled: Tensor = functional.interpolate(x, scale_factor=factor, mode="bilinear")
    return upsampled


class Block(nn.Module):
    """A normalised convolution, with gains and offsets that are set from the whole frame."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, 3, stride, 1)
        self.norm = nn.InstanceNorm2d(outputs, 1e-3)
        self.gain, self.offset = (nn.Conv2d(_SUMMARY + outputs, outputs, 1) for _ in range(2))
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
        self.local_maps = nn.Conv2d(_FINE, _FILTERS, 1)
        self.global_maps = nn.Conv2d(_SUMMARY, _FILTERS, 1)
        self.pad = nn.ReplicationPad2d(1)
        self.filters = nn.Conv2d(3, _FILTERS, 3)
        self.mix = nn.Conv2d(_FILTERS, 3, 1)
        self.register_buffer("record", StudentRecord().to_tensor())

    def forward(self, image: Tensor) -> Tensor:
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
        maps = self.local_maps(fine) + (self.global_maps(summary) + 1)
        filtered = functional.leaky_relu(self.filters(self.pad(standard)), 0.2)
        enhanced: Tensor = self.mix(filtered * _upsample(maps, _CELL))
        return enhanced


def _describe(state: State) -> ModelDescriptor:
    record = read_record(state["record"])
    module = Student()
    module.record = state["record"].byte()
    return ModelDescriptor(module, size=record.size, multiple=MULTIPLE, teacher=record.teacher)


ARCHITECTURE = Architecture(
    STUDENT, ("sense_level.weight", "local_maps.weight", "record"), _describe
)
