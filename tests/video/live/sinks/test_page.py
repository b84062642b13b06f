import http.client
import json
import socket
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
import pytest

from tests.browser import browser, page  # noqa: F401
from tests.support.peers import camera, free_port
from tests.video.live.rig import INVERTED, NO_SIGNAL_GREY, PATIENCE, WATER, invert, looks, until
from uwedge.video.live import Stream, StreamOptions

LOOP = StreamOptions(loop=True)


def shows(tab, name, colour):
    """Wait until the pixels on the screen, where a canvas is, have this colour."""

    def seen():
        shot = tab.screenshot(clip=tab.locator(name).bounding_box())
        return looks(cv2.imdecode(np.frombuffer(shot, np.uint8), cv2.IMREAD_COLOR), colour)

    until(seen)


def connect(live):
    return closing(http.client.HTTPConnection(live.urls[0][len("http://") :], timeout=PATIENCE))


def ask(live, method, path, **headers):
    with connect(live) as link:
        link.request(method, path, headers=headers)
        reply = link.getresponse()
        return reply.status, reply.read()


def test_the_page_shows_both_pictures_switches_and_never_freezes(clip, page):  # noqa: F811
    source, url = (
        f"rtp://127.0.0.1:{free_port()}",
        f"http://127.0.0.1:{free_port(socket.SOCK_STREAM)}",
    )
    with Stream(source, url, invert) as live:
        with camera(clip, source):
            page.goto(url)
            shows(page, "#raw", WATER)
            shows(page, "#enhanced", INVERTED)
            left, right = (page.locator(name).bounding_box() for name in ("#raw", "#enhanced"))
            assert left["y"] == right["y"] and left["x"] < right["x"]
            page.get_by_role("button", name="Show raw").click()
            shows(page, "#enhanced", WATER)
            page.get_by_role("button", name="Show enhanced").click()
            shows(page, "#enhanced", INVERTED)
        shows(page, "#enhanced", NO_SIGNAL_GREY)
        page.get_by_role("status").get_by_text("no signal").wait_for()
    page.get_by_text("not connected").wait_for()
    with Stream(clip, url, invert, options=LOOP) as live:
        shows(page, "#enhanced", INVERTED)
        page.set_viewport_size({"width": 360, "height": 740})
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        with live._sinks[0]._server.previews._locks[
            "both"
        ]:  # The link stays open, and nothing comes.
            page.get_by_text("NO SIGNAL").last.wait_for()
            shows(page, "#enhanced", NO_SIGNAL_GREY)
        shows(page, "#enhanced", INVERTED)
        page.goto(f"{url}/enhanced.mjpg", wait_until="commit")
        page.wait_for_function("() => document.images[0]?.naturalWidth === 160")


def test_a_problem_is_shown_as_text(clip, page):  # noqa: F811
    def failing(frame):
        raise ValueError("<b id=bold>")

    with Stream(clip, "http://:0", failing, options=LOOP) as live:
        page.goto(live.urls[0])
        page.get_by_role("alert").get_by_text("ValueError: <b id=bold>").wait_for()
        shows(page, "#enhanced", WATER)


def test_another_site_cannot_work_the_switch(clip, page, tmp_path):  # noqa: F811
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with (
        Stream(clip, "http://:0", invert, options=LOOP) as live,
        ThreadingHTTPServer(("127.0.0.1", 0), handler) as site,
    ):
        threading.Thread(target=site.serve_forever, args=(0.02,)).start()
        try:
            page.goto(f"http://127.0.0.1:{site.server_port}")
        finally:
            site.shutdown()
        for how in ({"method": "PUT"}, {"method": "POST", "mode": "no-cors"}, {"mode": "no-cors"}):
            page.evaluate(
                "([u, h]) => fetch(u, h).then(() => 0, () => 0)", [f"{live.urls[0]}/mode/raw", how]
            )
        assert ask(live, "PUT", "/mode/raw", Origin="http://site.example")[0] == 403
        assert (
            ask(live, "PUT", "/mode/raw", Host="site.example", Origin="http://site.example")[0]
            == 403
        )
        assert ask(live, "GET", "/both.mjpg", Host="site.example")[0] == 403
        assert not live.raw
        assert ask(live, "PUT", "/mode/raw")[0] == 200
        until(lambda: json.loads(ask(live, "GET", "/status")[1])["state"] == "raw by choice")


@pytest.mark.parametrize(("view", "colour"), [("raw", WATER), ("enhanced", INVERTED)])
def test_a_viewer_gets_frames_while_another_has_stalled(clip, view, colour):
    noise = np.random.default_rng(0).integers(0, 255, (1000, 160, 3), np.uint8)
    tall = [True]

    def enhance(frame):
        return noise if tall[0] else invert(frame)

    with Stream(clip, "http://:0", enhance, options=LOOP) as live, connect(live) as stalled:
        stalled.request("GET", "/enhanced.mjpg")
        before = live.stats.enhanced
        until(lambda: live.stats.enhanced > before + 15)  # far more than its buffers hold
        tall[0] = False
        with connect(live) as link:
            link.request("GET", f"/{view}.mjpg")
            reply = link.getresponse()
            assert reply.headers.get_content_type() == "multipart/x-mixed-replace"

            def next_frame():
                length = next(line for line in reply if line.startswith(b"Content-Length"))
                jpeg = reply.read(2 + int(length.split()[1]))[2:]
                frame = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
                return frame.shape == (120, 160, 3) and looks(frame, colour)

            until(next_frame)
