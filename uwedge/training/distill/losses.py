"""What a student is trained to reduce. Images here are [N,3,H,W] RGB in 0..1."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from uwedge.networks.architectures.curve_student import apply_curves
from uwedge.runtime import curves
from uwedge.training.distill.amendments import ramp

_HUE_SLACK = 0.05
"""About three degrees inside the limits, so that `curves.to_correction` seldom has to step in."""
_OFF_WHITE, _OFF_WHITE_SPREAD = 0.94, 0.05
_NOISE_GAINS = (1.55, 1.9)
"""The most by which empty water's noise should grow, where it is dark and where it is bright."""
_RAW_SLACK = 0.05
_HEADROOM = 0.55
_DIM = (0.36, 0.28)
"""Mean levels: a frame above the first is not dim, and one below the second wholly so."""


def loss_of(
    raw: Tensor, thumbnails: Tensor, empty: Tensor, frames: Tensor, labels: Tensor
) -> tuple[Tensor, Tensor]:
    """The loss of a student's raw numbers, and each frame's mean squared error."""
    cells = raw.flatten(2)
    # Gradients pass through the limits of the raw numbers, or one beyond them would never return.
    limited = cells.detach().clip(raw.new_tensor(curves.LOWEST), raw.new_tensor(curves.HIGHEST))
    beyond = (cells - limited).abs()
    matrix, terms = curves.decode(cells - cells.detach() + limited, raw.new_tensor)
    found = apply_curves(matrix, terms, frames)
    errors = squared_errors(found, labels)
    # The root limits the weight of outliers, as the logarithm does in a mean PSNR.
    loss = errors.add(2e-5).sqrt().mean()
    loss = loss + 0.1 * (beyond - _RAW_SLACK).relu().square().mean((0, 2)).sum()
    loss = loss + 3 * _hue_loss(matrix, terms) + 0.1 * _off_white_loss(terms)
    loss = loss + 0.03 * _noise_loss(matrix, terms, thumbnails, empty)
    loss = loss + 0.15 * _glare_loss(found, frames, labels)
    return loss + 0.5 * _roughness(raw[:, : curves.MAPS]), errors


def squared_errors(found: Tensor, labels: Tensor) -> Tensor:
    """Each frame's mean. A clipped value still has a gradient, so that it can come back."""
    return functional.mse_loss(_clipped(found), labels, reduction="none").mean((1, 2, 3))


def _clipped(image: Tensor) -> Tensor:
    return image + (image.clip(0, 1) - image).detach()


def _hue_loss(matrix: Tensor, terms: Sequence[Tensor]) -> Tensor:
    """For vivid paint in any cell, whether or not the frame has some there."""
    colours = curves.vivid_colours(matrix, [term[..., ::3] for term in terms], matrix.new_tensor)
    colours = _clipped(colours)
    loss: Tensor = (_HUE_SLACK - curves.hue_margins(colours, matrix.new_tensor)).relu().mean()
    return loss


def _off_white_loss(terms: Sequence[Tensor]) -> Tensor:
    """The form keeps pure white. This keeps white paint that is not quite at the sensor's limit."""
    colour = curves.tone(terms[0].new_tensor(_OFF_WHITE), terms).clip(0, 1)
    loss: Tensor = (colour.amax(1) - colour.amin(1) - _OFF_WHITE_SPREAD).relu().mean()
    return loss


def _glare_loss(found: Tensor, frames: Tensor, labels: Tensor) -> Tensor:
    """For burning out highlights, however few pixels they are.

    Those that the label does not lift stay down. In a dim frame, where a teacher spends the
    highlights on the rest, none may go more than `_HEADROOM` of the way to white.
    """
    found, frames, labels = (image.sum(1) / 3 for image in (found, frames, labels))
    kept = (frames > 0.85) & (labels <= frames)
    dim = ramp(frames.mean((1, 2), keepdim=True), *_DIM) * (frames > 0.55)
    most = torch.where(kept, frames, frames + _HEADROOM * (1 - frames))
    guarded = torch.where(kept, 1, dim)
    lifted = ((found - most).relu() * guarded).sum((1, 2))
    return (lifted / (guarded.sum((1, 2)) + 4)).mean()


def _noise_loss(
    matrix: Tensor, terms: Sequence[Tensor], thumbnails: Tensor, empty: Tensor
) -> Tensor:
    """For gain on empty water, where there is only noise and JPEG blocks to raise."""
    water = functional.adaptive_avg_pool2d(thumbnails[..., 1::4, 1::4], curves.GRID).flatten(2)
    mixed, step = matrix @ water, 0.01
    slope = (curves.tone(mixed + step, terms) - curves.tone(mixed - step, terms)) / (2 * step)
    # Half of the noise is taken to be grey, which the matrix leaves alone.
    gain = (slope.square() * (1 + matrix.square().sum(2, keepdim=True)) / 2).mean(1).sqrt()
    dark, bright = _NOISE_GAINS
    most = dark + (bright - dark) * ramp(water.amax(1), 0.1, 0.3)
    loss: Tensor = ((gain - most).relu() * empty.flatten(1)).mean()
    return loss


def _roughness(maps: Tensor) -> Tensor:
    """For cells that differ from their neighbours, which shows as a glow or a patch of colour."""
    maps = maps - maps.mean((2, 3), keepdim=True)
    by_channel = torch.unflatten(maps, 1, (-1, 3))
    tints = (by_channel - by_channel.mean(2, keepdim=True)).square().mean()
    return (
        0.2 * tints
        + torch.diff(maps, 2, 2).square().mean()
        + torch.diff(maps, 2, 3).square().mean()
    )
