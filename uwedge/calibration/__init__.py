"""The frames that export fits and verifies a model on, and the water simulator behind them."""

from uwedge.calibration.sets import CalibrationSet, load_calibration
from uwedge.calibration.simulate import Simulator

__all__ = ["CalibrationSet", "Simulator", "load_calibration"]
