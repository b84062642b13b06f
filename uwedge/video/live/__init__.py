"""Live video: a camera or a network stream in, and RTP, a web page or a recording out."""

from uwedge.video.formats import load_av

load_av()  # One message that names the extra, in place of an ImportError below.

from uwedge.video.live.options import StreamOptions  # noqa: E402
from uwedge.video.live.stats import StreamFrame, StreamStats  # noqa: E402
from uwedge.video.live.stream import Stream, check_stream  # noqa: E402

__all__ = ["Stream", "StreamFrame", "StreamOptions", "StreamStats", "check_stream"]
