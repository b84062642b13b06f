"""FRS's colour and contrast normalisation, as one affine map of colours."""

import numpy as np

from uwedge.runtime.frames import Array

_MEAN, _SPREAD = 122.0, 54.0
_TAIL = 0.005
_RELATIVE_GAIN = 1.6
_CHROMA = 17.0
_LUMA = np.array([0.114, 0.587, 0.299])


def balance(planes: Array, limits: Array) -> Array:
    """The 3x4 float32 matrix that gives B, G and R the same mean and spread.

    `planes` is a 3xHxW float32 sample of the frame in grey levels, and `limits` the most that each
    channel may be multiplied by.
    """
    colours = planes.reshape(3, -1)
    means = colours.mean(1)
    colours = colours - means[:, None]
    covariance = (colours @ colours.T).astype(float) / colours.shape[1] + 1e-2 * np.eye(3)
    spreads = np.sqrt(covariance.diagonal())
    donor = int(np.argmax(spreads * (0.7, 1, 0.7)))
    spread = min(_SPREAD, spreads[donor] * limits[donor])
    gains = np.minimum(spread / spreads, np.minimum(limits, _RELATIVE_GAIN * spread / spreads[donor]))
    matrix = np.diag(gains)
    matrix[:, donor] += (spread - gains * spreads) / spreads[donor]

    grey = np.outer(np.ones(3), _LUMA @ matrix)
    chroma = matrix - grey
    vividness = np.sqrt(np.trace(chroma @ covariance @ chroma.T) / 3)
    matrix = grey + chroma * min(_CHROMA / max(vividness, 1e-6), 1)

    luma = np.sort(grey[0].astype(np.float32) @ colours)
    low, high = luma[int(_TAIL * len(luma))], luma[-1 - int(_TAIL * len(luma))]
    scale = min(250 / max(high - low, 1e-6), 1)
    mean = min(max(_MEAN, 2 - low * scale), 252 - high * scale)
    matrix *= scale
    return np.column_stack([matrix, mean - matrix @ means]).astype(np.float32)
