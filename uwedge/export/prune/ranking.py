"""Ordering each group's channels by their importance to the output."""

from dataclasses import dataclass

import numpy as np
import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import ChannelGroup, ChannelMap, is_dense
from uwedge.export.prune.statistics import LayerStatistics


@dataclass(frozen=True)
class ChannelRanking:
    """One group's channels, most important first."""

    order: Array
    errors: Array
    """`errors[k]` is the output's predicted squared error when the first k + 1 are kept."""


def rank_channels(
    graph: ir.Graph, channels: ChannelMap, layers: dict[str, LayerStatistics]
) -> list[ChannelRanking]:
    """A ranking for each of `channels.free`."""
    readers: dict[ChannelGroup, list[tuple[Tensor, Tensor]]] = {
        group: [] for group in channels.free
    }
    for node in filter(is_dense, graph):
        statistics = layers[str(node.name)]
        for group, at in channels.spans(g.operand(node, 0)):
            if group in readers:
                readers[group].append(
                    (statistics.covariance[at, at], statistics.importance[at, at])
                )
    return [_greedy(group.width, found) for group, found in readers.items()]


def _greedy(width: int, readers: list[tuple[Tensor, Tensor]]) -> ChannelRanking:
    """Pivoted Cholesky on every reader's covariance at once, pivoting on the output's error.

    Each step keeps the channel that best predicts the channels not yet kept.
    """
    if not readers:
        return ChannelRanking(np.arange(width), np.zeros(width))
    missing = torch.stack([covariance for covariance, _ in readers])
    weighted = torch.stack([importance for _, importance in readers]) @ missing
    noise = 1e-6 * missing.diagonal(0, 1, 2).mean(1, keepdim=True) + 1e-30
    order: list[int] = []
    errors = []
    for _ in range(width):
        variance = missing.diagonal(0, 1, 2) + noise
        gain = ((missing * weighted).sum(1) / variance).sum(0)
        gain[order] = -torch.inf
        best = int(gain.argmax())
        regression = missing[:, best : best + 1] / variance[:, best, None, None]
        weighted.baddbmm_(weighted[:, :, best : best + 1].clone(), regression, alpha=-1)
        missing.baddbmm_(missing[:, :, best : best + 1].clone(), regression, alpha=-1)
        order.append(best)
        errors.append(float(weighted.diagonal(0, 1, 2).sum()))
    return ChannelRanking(np.array(order), np.maximum(np.array(errors) - errors[-1], 0))
