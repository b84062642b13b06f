"""A student's picture in PyTorch alone, to check the kernel and the loss against."""

from uwedge.networks.architectures.curve_student import apply_curves
from uwedge.runtime import curves


def render(raw, image):
    """What raw numbers make of a [N,3,H,W] RGB image in 0..1. Not clipped."""
    scale = raw.new_tensor([curves.safe_scale(each) for each in raw.detach().numpy()])
    return apply_curves(*curves.decode(raw.flatten(2), raw.new_tensor, scale[:, None, None]), image)
