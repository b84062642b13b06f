"""Logging a fault that may repeat on every frame for hours."""

from __future__ import annotations

import logging
import math
import time

_REPEAT_SECONDS = 60
_CHANGE_SECONDS = 2


class FaultLog:
    """Logs a fault when it starts or changes, and then once a minute."""

    def __init__(self, logger: logging.Logger) -> None:
        self._logger = logger
        self._logged, self._logged_at = "", -math.inf
        self.current: str | None = None
        """The latest fault, or None if it is over."""

    def report(self, message: str) -> None:
        """Set the current fault, and log it unless it was logged recently."""
        self.current = message
        pause = _REPEAT_SECONDS if message == self._logged else _CHANGE_SECONDS
        if time.monotonic() - self._logged_at >= pause:
            self._logged, self._logged_at = message, time.monotonic()
            self._logger.warning("%s", message)

    def clear(self) -> None:
        """Mark the fault as over."""
        self.current = None
