"""Runs on each platform: drive.py BUNDLE INPUTS. Results go into the working folder.

All the commands share one process, since starting one takes seconds under emulation.
"""

import contextlib
import io
import json
import logging
import os
import platform
import signal
import sys
import traceback
from importlib.util import find_spec
from pathlib import Path

import av
import cv2
import numpy as np

import uwedge
from uwedge.cli import main
from uwedge.methods import METHODS
from uwedge.runtime.manifest import read_manifest

bundle, inputs = sys.argv[1], Path(sys.argv[2])
photos, clip = inputs / "photos", inputs / "clip.mp4"
UNTIL_STOPPED = ["--loop", "--log-every", "0.5", "--bitrate", "20", "--json"]
COMMANDS = {
    "doctor": ["doctor", bundle, "--json"],
    "inspect": ["inspect", bundle, "--json"],
    "bench": ["bench", bundle, "--seconds", "0.01", "--json"],
    "images": ["enhance", photos, "--out", "images", "--bundle", bundle],
    "built-in": ["enhance", photos, "--out", "built-in"],
    "video": ["enhance", clip, "--out", "video.mp4", "--bundle", bundle, "--crf", "1"],
    "stream": ["stream", clip, "--out", "stream", "--bundle", bundle, *UNTIL_STOPPED],
    "evaluate": ["evaluate", photos, "--method", "clahe", "--report", "report.html", "--json"],
    "freespace": ["freespace", photos, "--out", "freespace"],
    **{name: ["enhance", photos, "--out", name, "--method", name] for name in METHODS},
}
if "libx264" not in av.codecs_available:  # PyAV's 32-bit Arm wheels
    COMMANDS["video"] += ["--codec", "hevc", "--preset", "ultrafast"]
    COMMANDS["stream"][3] = "http://127.0.0.1:0"
if find_spec("uwedge.export") is None:
    COMMANDS["export"] = ["export", "model.pt", "--target", "cpu"]
    COMMANDS["train"] = ["train", "shallow-uwnet", photos, "--out", "model.pt"]
    COMMANDS["simulate"] = ["simulate", photos, "--out", "simulated"]


def run(arguments):
    out, err = io.StringIO(), io.StringIO()
    try:
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            main([str(argument) for argument in arguments])
    except SystemExit as stop:
        return {"status": stop.code, "out": out.getvalue(), "err": err.getvalue()}
    except Exception:
        return {"status": "crash", "out": out.getvalue(), "err": traceback.format_exc()}


class StopOnceEnhanced(logging.Handler):
    """However slow the emulator, the stream runs until it enhances, or for two minutes."""

    lines = enhanced = 0

    def emit(self, record):
        self.lines += 1
        self.enhanced += record.getMessage().startswith("enhanced:")
        if self.enhanced == 3 or self.lines == 240:
            self.enhanced += 1
            os.kill(os.getpid(), signal.SIGTERM)


logging.getLogger("uwedge").addHandler(StopOnceEnhanced())
results = {name: run(arguments) for name, arguments in COMMANDS.items()}
Path("models").mkdir()
for model in read_manifest(Path(bundle)).models:
    with uwedge.Enhancer(bundle, model=model.role) as enhancer:
        for photo in photos.iterdir():
            cv2.imwrite(f"models/{model.role}-{photo.stem}.png", enhancer(cv2.imread(str(photo))))
results["software"] = {
    "machine": platform.machine() if sys.maxsize > 2**32 else "armv7l",
    "python": ".".join(platform.python_version_tuple()[:2]),
    "numpy": np.__version__,
    "opencv": cv2.__version__,
    "files": {module.__name__: module.__file__ for module in (uwedge, np, cv2)},
    "engines": [name for name in ("ai_edge_litert", "tflite_runtime") if name in sys.modules],
}
Path("results.json").write_text(json.dumps(results))
