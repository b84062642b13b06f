"""Small videos made and inspected by the ffmpeg program, which shares no code with ours."""

import json
import subprocess

import cv2
import numpy as np

SIZE = (96, 64)
EXACT = "flags=accurate_rnd+full_chroma_int"


def picture(size=SIZE):
    """Smooth, saturated and without symmetry."""
    corners = np.uint8([[[200, 150, 10], [30, 40, 220]], [[20, 30, 10], [150, 240, 230]]])
    return cv2.resize(corners, size)


def error(a, b):
    assert a.shape == b.shape
    return np.abs(a.astype(float) - b).mean()


class Ffmpeg:
    def __init__(self, program, folder):
        self.ffmpeg, self.ffprobe, self.folder = program("ffmpeg"), program("ffprobe"), folder

    def __call__(self, words, data=None):
        command = [self.ffmpeg, "-v", "error", "-y", *words.split()]
        return subprocess.run(
            command, input=data, stdout=subprocess.PIPE, check=True, cwd=self.folder
        ).stdout

    def make(self, name, options="", frames=None, rate="30000/1001", inputs=""):
        """Encode `frames`, by default ten of `picture`. `inputs` are further ffmpeg inputs."""
        frames = np.array([picture()] * 10 if frames is None else frames)
        size = f"{frames.shape[2]}x{frames.shape[1]}"
        source = f"-f rawvideo -pix_fmt bgr24 -s {size} -framerate {rate} -i - {inputs}"
        self(f"{source} -pix_fmt yuv420p -threads 1 {options} {name}", frames.tobytes())
        return self.folder / name

    def shown(self, path):
        """The first frame as a player shows it."""
        data = self(f"-i {path.name} -frames:v 1 -vf scale={EXACT} -f image2pipe -c:v bmp -")
        return cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)

    def probe(self, path, options="-show_streams -show_format -show_chapters"):
        command = [self.ffprobe, "-v", "error", "-of", "json", *options.split(), path]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    def times(self, path, track="v"):
        frames = self.probe(path, f"-select_streams {track} -show_frames")["frames"]
        return [float(frame["best_effort_timestamp_time"]) for frame in frames]
