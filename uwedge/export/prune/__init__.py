"""Removing the channels that a network does not need, and refitting what remains."""
