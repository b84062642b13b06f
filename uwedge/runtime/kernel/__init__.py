"""The native steps of the full-size path: `downscale`, `fit_guided` and `apply_maps`.

`source/` defines them in Halide, and `compiled/` holds the result for each platform.
"""

from uwedge.runtime.kernel.apply import NEUTRAL, Maps, apply_maps, limit_matrix, pack_coarse
from uwedge.runtime.kernel.downscale import downscale
from uwedge.runtime.kernel.guided import fit_guided

__all__ = [
    "NEUTRAL",
    "Maps",
    "apply_maps",
    "downscale",
    "fit_guided",
    "limit_matrix",
    "pack_coarse",
]
