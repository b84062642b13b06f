"""Reading checkpoints: whatever file a user brings becomes a `Network`, or a precise error."""

from uwedge.core.network_options import NetworkOptions
from uwedge.networks.description import CheckpointDescription, describe_checkpoint
from uwedge.networks.loading import load_network
from uwedge.networks.network import Network

__all__ = [
    "CheckpointDescription",
    "Network",
    "NetworkOptions",
    "describe_checkpoint",
    "load_network",
]
