"""Video: steady enhancement over time, and recorded dives. PyAV is imported on first use."""

from uwedge.video.batch import EnhanceResult, enhance_files
from uwedge.video.enhancer import VideoEnhancer
from uwedge.video.files import ProcessedVideo, process_video
from uwedge.video.formats import UnreadableVideoError, is_video
from uwedge.video.reading import read_frames
from uwedge.video.same_colour import estimate_correction
from uwedge.video.writing import Encoding

__all__ = [
    "Encoding",
    "EnhanceResult",
    "ProcessedVideo",
    "UnreadableVideoError",
    "VideoEnhancer",
    "enhance_files",
    "estimate_correction",
    "is_video",
    "process_video",
    "read_frames",
]
