"""The sink that serves a web page, its MJPEG streams, and the pilot's switch."""

from __future__ import annotations

import dataclasses
import ipaddress
import json
import logging
import socket
import socketserver
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from uwedge.core.errors import UwedgeError
from uwedge.video.live.addresses import Endpoint, parse_endpoint, scheme_of
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.sinks.base import Sink, StreamControl
from uwedge.video.live.sinks.previews import VIEWS, JpegCache

logger = logging.getLogger(__name__)

MAX_VIEWERS = 16
_MAX_CONNECTIONS = 64
# Small, so that a slow link gets fewer frames rather than older ones.
_SEND_BUFFER = 64 << 10
_MODES = {"/mode/raw": True, "/mode/enhanced": False}
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'"
)


class PageSink(Sink):
    """Shows raw and enhanced frames in a browser. Once it is open, `name` is its URL."""

    usage = "http://127.0.0.1:8080 for a browser"

    def __init__(self, endpoint: Endpoint) -> None:
        self.name, self._endpoint = f"http://{endpoint}", endpoint

    @classmethod
    def parse(cls, text: str, options: StreamOptions) -> PageSink | None:
        return cls(parse_endpoint(text)) if scheme_of(text) == "http" else None

    def open(self, stream: StreamControl) -> None:
        self._server = _Server(self._endpoint, stream)
        # Port 0 asks for any free port.
        self.name = f"http://{Endpoint(self._endpoint.host, self._server.server_address[1])}"

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            self._server.handle_request()

    def close(self) -> None:
        self._server.server_close()


class _Server(socketserver.ThreadingTCPServer):
    """Serves one stream, with a thread for each connection."""

    allow_reuse_address = daemon_threads = True
    block_on_close = False
    request_queue_size = _MAX_CONNECTIONS
    timeout = 0.1

    def __init__(self, endpoint: Endpoint, stream: StreamControl) -> None:
        self.address_family, address = endpoint.resolve()
        try:
            super().__init__(address, _Handler)
        except OSError as error:
            raise UwedgeError(
                f"Cannot serve the page on {endpoint}: {error.strerror}. Give an address of this "
                "computer, or 0.0.0.0 for all of them, and a port that no other program holds."
            ) from None
        self.names = {"localhost", endpoint.host, socket.gethostname().lower()}
        self.stream, self.previews = stream, JpegCache()
        self.viewers = threading.BoundedSemaphore(MAX_VIEWERS)
        self.connections: set[socket.socket] = set()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        self.connections.add(request)
        return len(self.connections) <= _MAX_CONNECTIONS

    def close_request(self, request: Any) -> None:
        self.connections.discard(request)
        super().close_request(request)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 5
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(OSError):  # The viewer went away, or stalled for `timeout`.
            super().handle()

    def do_GET(self) -> None:
        path, stream = self.path.partition("?")[0], self.server.stream
        if not self._own_host():
            self.send_error(HTTPStatus.FORBIDDEN, explain="Open the page by its IP address")
        elif path == "/":
            self._reply(
                "text/html; charset=utf-8", Path(__file__).with_suffix(".html").read_bytes()
            )
        elif path == "/status":
            recent = dataclasses.asdict(stream.recent)
            status = {
                **{name: recent[name] for name in ("fps", "median_delay_ms", "dropped")},
                "state": stream.state,
                "raw": stream.raw,
                "problems": stream.problems,
            }
            self._reply("application/json", json.dumps(status).encode())
        elif path.endswith(".mjpg") and (view := path[1 : -len(".mjpg")]) in VIEWS:
            self._send_mjpeg(view)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_PUT(self) -> None:
        """PUT guards against CSRF: no form can send it, and a CORS preflight is refused."""
        own = f"http://{self.headers['Host']}"
        if not self._own_host() or self.headers.get("Origin", own) != own:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path not in _MODES:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.server.stream.raw = _MODES[self.path]
            self._reply("application/json", json.dumps({"raw": _MODES[self.path]}).encode())

    def log_message(self, format: str, *args: Any) -> None:
        logger.debug("%s %r", self.client_address[0], format % args)

    def _own_host(self) -> bool:
        """Whether the Host header names this computer. This guards against DNS rebinding."""
        try:
            name = urlsplit(f"//{self.headers.get('Host', 'localhost')}").hostname or ""
            if name not in self.server.names and not name.endswith(".local"):
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True

    def _reply(self, kind: str, body: bytes | None) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Content-Security-Policy", _POLICY)
        if body is not None:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body or b"")

    def _send_mjpeg(self, view: str) -> None:
        if not self.server.viewers.acquire(blocking=False):
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE, explain="Too many viewers")
            return
        try:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
            plain = self.path.endswith("?bytes")  # for the page's script
            kind = "multipart/x-mixed-replace; boundary=frame"
            self._reply("application/octet-stream" if plain else kind, None)
            self.wfile.write(b"--frame\r\n")
            for output in self.server.stream.pictures():
                jpeg = self.server.previews.jpeg(output, view)
                head = b"Content-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                # The boundary goes last, because a browser shows a part only once it has ended.
                part = head + jpeg + b"\r\n--frame\r\n"
                self.wfile.write(part * 2 if output.final else part)  # Players hold one back.
        finally:
            self.server.viewers.release()
