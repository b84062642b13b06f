"""The choice between each image's own statistics and the stored running ones."""

import onnx
import torch
from torch import nn

from uwedge.core.errors import UwedgeError

_NORMS = (nn.BatchNorm2d, nn.SyncBatchNorm, nn.InstanceNorm2d)


def select_statistics(module: nn.Module, norm_stats: str | None) -> None:
    """Make the norms of `module` use the statistics asked for, in place. None changes nothing."""
    if norm_stats not in (None, "image", "running"):
        raise UwedgeError(f"--norm-stats is {norm_stats!r}. Give image or running.")
    if isinstance(module, torch.jit.ScriptModule):
        refuse_norm_stats(norm_stats, "TorchScript")
    stored = False
    for path, layer in list(module.named_modules(remove_duplicate=False)):
        if not isinstance(layer, _NORMS):
            continue
        stored |= layer.running_mean is not None
        if norm_stats == "image":
            # On a batch of one, batch statistics are the image's, and engines have a kernel for it.
            per_image = nn.InstanceNorm2d(layer.num_features, layer.eps, affine=layer.affine)
            per_image.weight, per_image.bias = layer.weight, layer.bias
            module.set_submodule(path, per_image.eval())
    if norm_stats == "running" and not stored:
        raise UwedgeError(
            "--norm-stats is running, but this network stores no running statistics. Leave it out."
        )


def refuse_norm_stats(norm_stats: str | None, file_format: str) -> None:
    """Refuse a choice of statistics for a format that has already made it."""
    if norm_stats is not None:
        raise UwedgeError(
            f"--norm-stats cannot change a network saved as {file_format}. Leave it out, or "
            "export the network's state dict."
        )


def batch_norms_to_instance_norms(graph: onnx.GraphProto) -> None:
    """Rewrite each batch norm in training mode as the instance norm that it is on one image."""
    for node in graph.node:
        training = any(a.name == "training_mode" and a.i for a in node.attribute)
        if node.op_type == "BatchNormalization" and training:
            epsilon = [a for a in node.attribute if a.name == "epsilon"]
            node.CopyFrom(
                onnx.NodeProto(
                    op_type="InstanceNormalization",
                    name=node.name,
                    input=node.input[:3],
                    output=node.output[:1],
                    attribute=epsilon,
                )
            )
