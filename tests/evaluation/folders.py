"""Small folders of images to score."""

import cv2

from tests.runtime.stand_ins import SIZE, recolour, scene


def save(path, frame):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(".png", frame)[1].tobytes())
    return path


def write_pairs(folder, count=3, size=SIZE):
    """`raw` and `ref`, which is what the stand-in network makes of it."""
    for index in range(count):
        save(folder / f"raw/{index}.png", scene(size, index))
        save(folder / f"ref/{index}.png", recolour(scene(size, index)))
    return folder / "raw", folder / "ref"
