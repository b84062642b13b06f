"""The choice between each image's own statistics and the stored running ones."""

from torch import nn

from uwedge.errors import UwedgeError

_NORMS = (nn.BatchNorm2d, nn.SyncBatchNorm, nn.InstanceNorm2d)


def select_statistics(module: nn.Module, norm_stats: str | None) -> None:
    """Make the norms of `module` use the statistics asked for, in place. None means eval mode."""
    stored = False
    for path, layer in list(module.named_modules(remove_duplicate=False)):
        if not isinstance(layer, _NORMS):
            continue
        stored |= layer.running_mean is not None
        if norm_stats == "image" or layer.running_mean is None:
            # On a batch of one, batch statistics are the image's, and engines have a kernel for it.
            per_image = nn.InstanceNorm2d(layer.num_features, layer.eps, affine=layer.affine)
            per_image.weight, per_image.bias = layer.weight, layer.bias
            module.set_submodule(path, per_image)
    if norm_stats == "running" and not stored:
        raise UwedgeError(
            "Running statistics were asked for, but this network stores none. "
            "Leave out --norm-stats."
        )
