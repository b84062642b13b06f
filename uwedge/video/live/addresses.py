"""What a source or a destination means, as users type them."""

from __future__ import annotations

import re
import socket
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterable
from urllib.parse import urlsplit

from uwedge.core.errors import UwedgeError
from uwedge.video.live.secrets import masked

LOOPBACK = "127.0.0.1"
RTP_SCHEMES = ("rtp", "udp")
"""BlueOS and QGroundControl write an RTP stream's address as `udp://`."""

_PORTS = {"rtp": 5600, "udp": 5600, "http": 8080}
_FILE_NAME = re.compile(r"\.(mp4|m4v|mkv|mov|avi|ts|webm|h264|mjpe?g|sdp)$", re.I)
_DESTINATIONS = (
    "Give rtp://HOST:5600 for QGroundControl, http://127.0.0.1:8080 for a browser, "
    "or a folder to record in."
)


@dataclass(frozen=True)
class Endpoint:
    """A host and a port."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def resolve(self) -> tuple[socket.AddressFamily, Any]:
        """The socket family and address; IPv4 where a name has both kinds."""
        try:
            found = socket.getaddrinfo(self.host, self.port, type=socket.SOCK_DGRAM)
        except (OSError, UnicodeError):
            raise UwedgeError(f"The host {self.host} is unknown. Give its IP address.") from None
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return family, address


@dataclass(frozen=True)
class Destinations:
    """Every `--out`, by kind and without repeats."""

    receivers: list[Endpoint] = field(default_factory=list)
    pages: list[Endpoint] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)


def is_local(address: str) -> bool:
    """Whether an IP address is one of this computer's, which alone can be bound. Sends nothing."""
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True


def scheme_of(text: str) -> str | None:
    """`rtsp` for `RTSP://camera/live`, and None for a path."""
    match = re.match(r"([a-z][a-z0-9+.-]+):/", text, re.I)
    return match[1].lower() if match else None


def parse_endpoint(url: str) -> Endpoint:
    """`rtp://HOST:PORT` or `http://HOST:PORT`. With no host it is loopback."""
    scheme = scheme_of(url) or ""
    try:
        parts = urlsplit(url)
        port = _PORTS[scheme] if parts.port is None else parts.port
        # VLC writes `udp://@:5600`.
        extras = parts.username or parts.password or parts.path.strip("/") or parts.query
        # A page on port 0 takes any free one.
        if not extras and (port or scheme == "http"):
            return Endpoint(parts.hostname or LOOPBACK, port)
    except ValueError:
        pass
    raise UwedgeError(
        f"Cannot use {masked(url)}. Give {scheme}://HOST:PORT with nothing more, "
        f"such as {scheme}://{LOOPBACK}:{_PORTS[scheme]}."
    )


def parse_destinations(outs: Iterable[str]) -> Destinations:
    """Sort destinations by kind, or raise `UwedgeError` for one that is of none."""
    found = Destinations()
    for out in outs:
        scheme = scheme_of(out.strip())
        if scheme in RTP_SCHEMES:
            _add(found.receivers, parse_endpoint(out.strip()))
        elif scheme == "http":
            _add(found.pages, parse_endpoint(out.strip()))
        elif scheme:
            raise UwedgeError(f"Cannot write to {masked(out)}. {_DESTINATIONS}")
        else:
            _add(found.folders, _folder(out))
    return found


def _add(items: list[Any], item: object) -> None:
    if item not in items:
        items.append(item)


def _folder(out: str) -> Path:
    path = Path(out).expanduser()
    if out and path.is_dir():
        return path.resolve()
    if re.fullmatch(r"\s*|-|[^/]*:\d+/?|\d+(\.\d+){3}", out):
        raise UwedgeError(f"Cannot write to {masked(out)!r}. {_DESTINATIONS}")
    if path.exists() or _FILE_NAME.search(out):
        raise UwedgeError(
            f"{out} names a file, and a recording is a folder of segments. Give a folder. "
            "To turn one video file into another, use `uwedge enhance`."
        )
    return path.resolve()
