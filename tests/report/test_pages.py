"""The pages in a real browser."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests import browser as chromium
from tests.report.records import HOSTILE, evaluation, export_record, waters
from uwedge import UwedgeError
from uwedge.metrics.harm import Effect
from uwedge.metrics.scores import SampleFrames
from uwedge.report import write_evaluation_report, write_export_report
from uwedge.report.page import is_report

browser, page = chromium.browser, chromium.page
RED, GREEN, BLUE = (0, 0, 255), (0, 255, 0), (255, 0, 0)


@pytest.fixture
def visit(page, tmp_path):
    """Opens the page of a result, and fails if it asks for anything or the browser objects."""
    path, requests, complaints = tmp_path / "report.html", [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))

    def open_page(result):
        write = write_export_report if hasattr(result, "manifest") else write_evaluation_report
        write(path, result)
        page.goto(path.as_uri())
        return page

    yield open_page
    assert {url for url in requests if not url.startswith("data:")} == {path.as_uri()}
    assert complaints == []


def hostile_evaluation():
    names = (HOSTILE, "caf\udce9.jpg")
    return evaluation(
        {"input": 2, "clahe": 2.5, HOSTILE: 3},
        source=Path(HOSTILE.replace("/", "")),
        reference=Path(HOSTILE),
        unmatched_images=names,
        unmatched_references=names,
        damaged=names,
        notes=names,
    )


@pytest.mark.parametrize("make", [lambda: export_record(HOSTILE), hostile_evaluation])
def test_names_stay_text_and_fit_a_phone(visit, make):
    page = visit(make())
    assert page.title().startswith(page.inner_text("h1")) and "{{7*7}}&lt;" in page.title()
    assert HOSTILE in page.inner_text("main")
    assert page.locator("script").count() == 1 and page.locator("[onerror]").count() == 0
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    for width in (1280, 768, 320):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_an_exports_page_has_every_part(visit):
    page = visit(export_record())
    assert page.locator(".verdict").bounding_box()["y"] < 400
    assert page.locator(".tile b").all_inner_texts()[:3] == ["40.0", "8.0\xd7", "4.0\xd7"]
    counts = {
        "#compare .slider": 6,
        "#waters .slider": 6,
        "#camera .slider": 1,
        ".worst-case .slider": 3,
        ".layers li": 2,
        ".plane polygon": 18,
        "#tried circle": 3,
    }
    assert {part: page.locator(part).count() for part in counts} == counts
    assert "peak 2" in page.locator(".worst-case").first.inner_text()
    assert "16 of 64" in page.inner_text(".layers")
    dropped, original, best = (dot.bounding_box() for dot in page.locator("#tried circle").all())
    assert original["x"] < best["x"] < dropped["x"] and original["y"] < best["y"] < dropped["y"]
    assert "Predicted speed-up" in page.text_content("#tried svg")


@pytest.fixture
def slider(visit):
    """A slider whose raw frame is red, PyTorch's green and the bundle's blue."""
    record = export_record()
    raw, pytorch, bundle = (np.full((48, 64, 3), c, np.uint8) for c in (RED, GREEN, BLUE))
    shown = replace(record.samples[0], raw=raw, pytorch=pytorch, bundle=bundle)
    found = visit(replace(record, samples=(shown,))).locator("#compare .slider")
    found.scroll_into_view_if_needed()
    return found


def share(slider, colour):
    """How much of the slider's width is drawn in `colour`."""
    image = cv2.imdecode(np.frombuffer(slider.screenshot(), np.uint8), cv2.IMREAD_COLOR)
    row = image[len(image) * 3 // 4].astype(int)
    return pytest.approx((np.abs(row - colour).max(axis=1) < 30).mean(), abs=0.03)


def at(slider, across):
    box = slider.bounding_box()
    return {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}


def test_a_slider_follows_the_mouse_and_the_keyboard(slider, page):
    assert (share(slider, RED), share(slider, BLUE)) == (0.5, 0.5)
    page.mouse.move(**at(slider, 0.6))
    page.mouse.down()
    page.mouse.move(**at(slider, 0.2))
    page.mouse.up()
    page.mouse.move(**at(slider, 0.9))
    assert share(slider, RED) == 0.2
    for _ in range(10):
        page.keyboard.press("ArrowRight")
    assert share(slider, RED) == 0.3


def test_a_slider_follows_a_finger_that_is_not_scrolling(slider, page):
    screen = page.context.new_cdp_session(page)

    def swipe(points):
        kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
        for kind, point in zip(kinds, points, strict=True):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe([at(slider, across) for across in (0.3, 0.5, 0.8)])
    assert share(slider, RED) == 0.8
    start, scrolled = at(slider, 0.1), page.evaluate("scrollY")
    swipe([{**start, "y": start["y"] - step} for step in (0, 4, 40, 80)])
    assert page.evaluate("scrollY") > scrolled
    assert slider.locator("input").input_value() == "80"


def test_either_side_can_show_any_version_by_keyboard(slider, page):
    page.focus("[name=left]:checked")
    page.keyboard.press("ArrowDown")
    assert (share(slider, GREEN), share(slider, BLUE)) == (0.5, 0.5)
    for key in ("Tab", "ArrowUp", "ArrowUp", "Tab", "Home"):
        page.keyboard.press(key)
    assert share(slider, RED) == 1
    assert slider.locator(".tag").all_inner_texts() == ["PyTorch", "Raw"]


@pytest.mark.parametrize("clicked", [None, "#compare label", "#compare h2"])
def test_the_arrow_keys_move_the_divider_whatever_has_the_focus(slider, page, clicked):
    if clicked:
        page.locator(clicked).first.click()
    for key in ("ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    assert (share(slider, RED), share(slider, BLUE)) == (0.29, 0.71)


def test_a_worst_frame_can_be_enlarged_and_still_slides(visit):
    page = visit(export_record())
    case = page.locator(".worst-case").first
    slider = case.locator(".slider")
    before = slider.bounding_box()["width"]
    case.get_by_role("button").first.click()
    assert slider.bounding_box()["width"] > 2 * before
    case.get_by_text("Raw").first.click()
    page.keyboard.press("ArrowRight")
    assert slider.locator(".tag").all_inner_texts() == ["Raw", "Bundle"]
    values = page.locator(".slider input").evaluate_all("all => all.map(each => each.value)")
    assert slider.locator("input").input_value() == "51" and values.count("51") == 1
    page.keyboard.press("Escape")
    assert slider.bounding_box()["width"] == before


@pytest.mark.parametrize(("width", "height"), [(1366, 650), (390, 660)])
def test_the_first_screen_names_and_shows_the_harm(visit, width, height):
    record = export_record(manifest={"waters": waters(harmed=["dark lamp-lit"])})
    spoiled = replace(record.examples[-1], effect=Effect("adds a colour cast", 3, False))
    examples = (*record.examples[:-1], spoiled)
    page = visit(replace(record, examples=examples, harmed=(spoiled, replace(spoiled))))
    page.set_viewport_size({"width": width, "height": height})
    for part in ("header .slider", ".warning"):
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] < height
    assert page.inner_text(".badge.caution") == "Harms dark lamp-lit frames"
    assert "dark lamp-lit frame" in page.inner_text("header figcaption")
    assert page.locator("#harmed .slider").count() == 1


def test_the_verdict_and_the_footer_count_the_same_frames(visit):
    page = visit(export_record())
    assert all("6 held-back frames" in page.inner_text(part) for part in (".verdict", "footer"))
    assert "Local error 9.0 levels, of 16 allowed" in page.inner_text(".tiles")


def test_an_evaluation_opens_on_its_leader_and_marks_it(visit):
    found = evaluation({"input": 2, "a": 3, "b": 2.5})
    first = found.samples[0]
    paired = SampleFrames(first.name, {**first.frames, "reference": first.frames["a"]})
    page = visit(replace(found, samples=(paired, *found.samples[1:])))
    assert page.locator("#compare .tag.right").all_inner_texts() == ["a"] * 6
    assert page.locator("td.best").all_inner_texts() == ["3.00 ± 0.10"]


def test_long_names_hide_no_figure_and_are_not_cut_short(visit):
    name = "physicalnn-intel-256x256-lsui-auto"
    page = visit(evaluation({"input": 2, f"{name} float": 3, name: 2.5}))
    cut = "parts => parts.filter(part => part.scrollWidth > part.clientWidth).length"
    assert page.locator(".scroll").evaluate_all(cut) == 0
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.locator(".tag").evaluate_all(cut) == 0


def test_footage_alone_has_scores_and_colours(visit):
    page = visit(evaluation({"input": 2}))
    assert page.locator("h2").all_inner_texts() == ["What was not checked", "Scores", "Colour"]


def test_times_alone_claim_nothing_of_the_picture(visit):
    page = visit(evaluation({"input": 2, "a": 1, "b": 3}, measures=(), worst=()))
    assert page.inner_text(".verdict").startswith("a takes the least time, 3.0")
    assert page.locator("#scores").count() == 0 and "Time" in page.locator("h2").all_inner_texts()


def test_a_page_stays_small_whatever_it_is_given(tmp_path):
    many = {"input": 1, **{f"bundle {index}": index for index in range(10)}}
    write_evaluation_report(tmp_path / "many.html", evaluation(many, size=(640, 480)))
    write_export_report(tmp_path / "large.html", export_record(size=(1280, 720)))
    assert [path.stat().st_size < 2e6 for path in tmp_path.iterdir()] == [True, True]


def test_a_page_is_told_from_other_files(tmp_path):
    write_export_report(tmp_path / "ours.html", export_record(HOSTILE))
    (tmp_path / "theirs.html").write_text("<!doctype html><title>uwedge</title>")
    assert [is_report(tmp_path / name) for name in ("ours.html", "theirs.html", "")] == [1, 0, 0]


def test_a_failure_is_one_message_and_leaves_nothing(tmp_path, monkeypatch):
    (tmp_path / "taken").mkdir()
    with pytest.raises(UwedgeError, match="Cannot write"):
        write_export_report(tmp_path / "taken", export_record())
    monkeypatch.setattr("uwedge.report.page.find_spec", lambda name: None)
    with pytest.raises(UwedgeError, match=r"\[report\]"):
        write_export_report(tmp_path / "page.html", export_record())
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
