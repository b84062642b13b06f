"""From a checkpoint to a `Network`."""

import hashlib
from pathlib import Path

import torch

from uwedge.networks.architectures import ARCHITECTURES
from uwedge.networks.conventions import Conventions
from uwedge.networks.network import Network
from uwedge.networks.norms import select_statistics
from uwedge.networks.options import NetworkOptions
from uwedge.networks.torch_core import TorchCore


def load_network(source: Path, options: NetworkOptions = NetworkOptions()) -> Network:
    """Load the network that a checkpoint holds."""
    state = torch.load(source, map_location="cpu", weights_only=True)
    state = {k.removeprefix("module."): v for k, v in state.get("state_dict", state).items()}
    architecture = next(a for a in ARCHITECTURES if all(key in state for key in a.keys))
    design = architecture.design(state)
    design.module.load_state_dict(state)
    norm_stats = options.norm_stats or design.norm_stats
    select_statistics(design.module, norm_stats)
    return Network(
        architecture.name,
        sum(parameter.numel() for parameter in design.module.parameters()),
        hashlib.sha256(Path(source).read_bytes()).hexdigest(),
        design.size,
        design.multiple,
        1,
        norm_stats,
        Conventions(design.value_range, design.value_range),
        TorchCore(design.module),
    )
