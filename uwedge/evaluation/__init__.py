"""Scoring a folder or a video, as it is and through bundles and methods."""
