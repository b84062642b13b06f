"""Parsing the URLs of sources and destinations, and masking the passwords in them."""

from __future__ import annotations

import re
import socket
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Sequence
from urllib.parse import urlsplit

from uwedge.core.errors import UwedgeError

LOOPBACK = "127.0.0.1"
RTP_SCHEMES = ("rtp", "udp")
"""BlueOS and QGroundControl write an RTP stream's address as `udp://`."""

_PORTS = {"rtp": 5600, "udp": 5600, "http": 8080}

_MASK = "***"
# Up to the last `@`, because people type passwords that hold `@`, `/` or `#` without escapes.
_CREDENTIALS = re.compile(r"^((?:rtsps?:/+|[a-z][a-z0-9+.-]*://)?[^:/]*:)(?!//).*@", re.I | re.S)
_TOKEN = re.compile(r"(://)[^:/@]+@(?!.*\*@)")
# Cameras also take them as parameters, in the query or in the path.
_PARAMETER = re.compile(r"((?:pass|pwd|psw|token|key|secret|auth|sig)[a-z_]*=)[^&]*", re.I)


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
    match = re.match(r"([a-z][a-z0-9+.-]+):/", text.strip(), re.I)
    return match[1].lower() if match else None


def existing_file(text: str) -> Path | None:
    """The regular file that `text` names; None for a URL or any other path."""
    path = Path(text).expanduser()
    return path if not scheme_of(text) and path.is_file() else None


def parse_endpoint(url: str) -> Endpoint:
    """`rtp://HOST:PORT` or `http://HOST:PORT`. With no host it is loopback."""
    url = url.strip()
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


def masked(url: str) -> str:
    """`rtsp://pilot:secret@camera/live` as `rtsp://pilot:***@camera/live`."""
    url = _TOKEN.sub(rf"\1{_MASK}@", _CREDENTIALS.sub(rf"\1{_MASK}@", url))
    return _PARAMETER.sub(rf"\1{_MASK}", url)


def list_choices(choices: Sequence[str]) -> str:
    """`a, b, or c`, for an error message."""
    return f"{', '.join(choices[:-1])}, or {choices[-1]}"
