"""Image files: finding, reading and writing them, and processing whole folders."""

from uwedge.images.batch import BatchResult, process_images
from uwedge.images.files import ImageData, read_image, write_image
from uwedge.images.finding import find_images
from uwedge.images.formats import FORMATS, MAX_PIXELS, UnreadableImageError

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
