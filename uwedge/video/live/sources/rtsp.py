"""The source for RTSP cameras and servers."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import quote

import av

from uwedge.core.errors import UwedgeError
from uwedge.video.formats import open_input
from uwedge.video.live.addresses import masked, scheme_of
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.sources.libav import NO_PROBING, LibavSource

_RTSP_TIMEOUTS = (5.0, 2.0)
"""Seconds to connect, and to wait for a packet."""


class RtspSource(LibavSource):
    """An RTSP server's stream, over TCP if the server allows, so that no packet is lost."""

    usage = "rtsp://HOST:PORT/PATH"

    def __init__(self, url: str) -> None:
        self.name = masked(url)
        scheme, _, rest = url.partition("://")
        credentials, _, place = rest.rpartition("@")
        if re.match(r"(\[.*\]|[^:/@]*)(:\d*)?/", rest):  # a host, so any `@` is in the path
            credentials, place = "", rest
        if not re.match(r"(\[.*\]|[^:/?#]+)(:\d{1,5})?($|[/?])", place):
            raise UwedgeError(f"Cannot use {self.name}. Give rtsp://HOST:PORT/PATH.")
        login = quote(credentials, safe="%:") + "@" if credentials else ""
        self._url = f"{scheme.lower()}://{login}{place}"
        self._logged_in = False

    @classmethod
    def parse(cls, text: str, options: StreamOptions) -> RtspSource | None:
        return cls(text.strip()) if scheme_of(text) in ("rtsp", "rtsps") else None

    def _connect(self) -> Any:
        options = {**NO_PROBING, "rtsp_flags": "prefer_tcp", "allowed_media_types": "video"}
        container = open_input(self._url, format="rtsp", options=options, timeout=_RTSP_TIMEOUTS)
        self._logged_in = True
        return container

    def _explain(self, error: Any) -> Exception:
        # Cameras lock out a client that keeps trying a wrong password.
        if isinstance(error, av.error.HTTPUnauthorizedError) and not self._logged_in:
            return UwedgeError(
                f"{self.name} refused the user name or password. "
                "Give them as rtsp://USER:PASSWORD@HOST:PORT/PATH."
            )
        return super()._explain(error)
