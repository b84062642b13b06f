"""Measures of the enhancers that need no network."""

import numpy as np

from uwedge import metrics
from uwedge.core.frames import Frame
from uwedge.methods.search import K_RANGE, R_RANGE, Spectrum, search

MEASURES = {
    "UIQM": metrics.uiqm,
    "UCIQE": metrics.uciqe,
    "SIFT": metrics.sift_points,
    "U": metrics.underwater_index,
}


def shortfall(frame: Frame) -> float:
    """How far the search's score is below the best of a 60 by 20 grid."""
    spectrum = Spectrum.of(frame)
    grid = [(k, R) for k in np.geomspace(*K_RANGE, 60) for R in np.geomspace(*R_RANGE, 20)]
    return max(spectrum.score(*point) for point in grid) - spectrum.score(*search(spectrum))
