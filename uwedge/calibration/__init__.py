"""The frames that export fits and verifies a model on, and the water simulator behind them."""

from uwedge.calibration.sets import CalibrationSet, load_calibration

__all__ = ["CalibrationSet", "load_calibration"]
