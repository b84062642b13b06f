"""Still images, as cameras and people leave them: finding, reading, writing, whole folders."""

from uwedge.images.batch import Processed, process_images
from uwedge.images.files import (
    FORMATS,
    MAX_PIXELS,
    Still,
    UnreadableImageError,
    read_image,
    write_image,
)
from uwedge.images.finding import find_images

__all__ = [
    "FORMATS",
    "MAX_PIXELS",
    "Processed",
    "Still",
    "UnreadableImageError",
    "find_images",
    "process_images",
    "read_image",
    "write_image",
]
