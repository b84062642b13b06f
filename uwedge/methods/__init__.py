"""What needs no trained network: classical enhancers, and the ICA vision model in `ica`."""

from uwedge.methods.enhancer import METHODS, MethodEnhancer

__all__ = ["METHODS", "MethodEnhancer"]
