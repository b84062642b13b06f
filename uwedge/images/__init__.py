"""Image files: finding, reading and writing them, and processing whole folders."""

from uwedge.images.batch import BatchResult, process_images
from uwedge.images.files import (
    FORMATS,
    MAX_PIXELS,
    ImageData,
    UnreadableImageError,
    read_image,
    write_image,
)
from uwedge.images.finding import find_images

__all__ = [
    "FORMATS",
    "MAX_PIXELS",
    "BatchResult",
    "ImageData",
    "UnreadableImageError",
    "find_images",
    "process_images",
    "read_image",
    "write_image",
]
