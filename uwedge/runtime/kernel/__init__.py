"""The two native steps that touch every pixel of a frame: `downscale` and `apply_maps`.

`source/` defines them in Halide, and `compiled/` holds the result for each platform.
"""

from uwedge.runtime.kernel.apply import NEUTRAL, Maps, apply_maps, limit_matrix, pack_coarse
from uwedge.runtime.kernel.downscale import downscale

__all__ = ["NEUTRAL", "Maps", "apply_maps", "downscale", "limit_matrix", "pack_coarse"]
