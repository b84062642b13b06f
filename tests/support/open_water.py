"""Clips and frames on which a pilot would see flashes, rims, or borders that spoil the scene."""

import cv2
import numpy as np

SIZE = (640, 360)
VIVID = {
    "white": (255, 255, 255),
    "orange": (0, 140, 255),
    "yellow": (0, 230, 255),
    "red": (30, 30, 220),
}


def _water(top, bottom, size):
    shares = np.linspace(0, 1, size[1])[:, None, None]
    return np.repeat((1 - shares) * top + shares * bottom, size[0], axis=1).astype(np.float32)


def _captured(light, rng):
    noise = rng.standard_normal(light.shape, np.float32) * 1.5
    return (light + noise).round().clip(0, 255).astype(np.uint8)


def fish(count=90):
    """A small dark ellipse crosses blue water, 3 pixels a frame."""
    rng, water = np.random.default_rng(0), _water((200, 140, 30), (120, 70, 10), SIZE)
    for index in range(count):
        light = water.copy()
        cv2.ellipse(light, (100 + 3 * index, 170), (14, 7), 0, 0, 360, (50, 35, 10), cv2.FILLED)
        yield _captured(light, rng)


def sway(count=120):
    """A camera sways over green water, and a rock comes and goes at the edge."""
    rng, wide = np.random.default_rng(1), (SIZE[0] + 160, SIZE[1])
    light = _water((110, 160, 60), (70, 120, 40), wide)
    rock = cv2.ellipse(
        np.zeros(light.shape[:2], np.uint8), (wide[0], 300), (130, 110), 0, 0, 360, 1, -1
    )
    texture = cv2.resize(rng.normal(0, 14, (45, 100)), wide)[..., None] + (45, 70, 30)
    light[rock > 0] = texture[rock > 0]
    for index in range(count):
        left = round(80 - 80 * np.cos(index * 2 * np.pi / 50))
        yield _captured(light[:, left : left + SIZE[0]], rng)


def pan(still, count=60):
    """A window half as wide as `still` crosses it and comes back."""
    wide = cv2.resize(still, (2 * SIZE[0], 2 * SIZE[1]), interpolation=cv2.INTER_CUBIC)
    for index in range(count):
        left = round(SIZE[0] * (1 - abs(2 * index / count - 1)))
        yield np.ascontiguousarray(wide[SIZE[1] // 2 :][: SIZE[1], left : left + SIZE[0]])


def colour_steps(function, frames, parts=(1, 1)):
    """From each frame to the next, the largest change in the mean colour added to any part."""
    added = [
        cv2.resize(function(frame) - frame.astype(np.float32), parts, interpolation=cv2.INTER_AREA)
        for frame in frames
    ]
    return abs(np.diff(added, axis=0)).max(axis=(1, 2, 3))


def with_discs(frame):
    """A copy with a disc of each `VIVID` colour, a sixteenth of it wide, and a mask for each."""
    frame, masks, (height, width) = frame.copy(), [], frame.shape[:2]
    for index, colour in enumerate(VIVID.values()):
        centre = width * (index + 1) // 5, height * (3 + 2 * (index % 2)) // 8
        cv2.circle(frame, centre, width // 32, colour, cv2.FILLED, cv2.LINE_AA)
        # The outermost pixels are left out: only a native run can sharpen them as it does.
        masks.append(
            cv2.circle(np.zeros((height, width), np.uint8), centre, width // 32 - 5, 1, -1) > 0
        )
    return frame, masks


def with_bars(frame, left=80, top=0):
    """The frame with a border, a mask of the border, and the part of it that shows `frame`."""
    border = np.pad(
        np.zeros(frame.shape[:2], bool), ((top, top), (left, left)), constant_values=True
    )
    inner = np.s_[top : top + len(frame), left : left + frame.shape[1]]
    return cv2.copyMakeBorder(frame, top, top, left, left, cv2.BORDER_CONSTANT), border, inner


def with_banner(frame):
    """As `with_bars`, for telemetry that covers the top twelfth."""
    frame, rows = frame.copy(), len(frame) // 12
    frame[:rows] = 0
    text = "DEPTH 41.7 m  HDG 213  12:04:33"
    cv2.putText(
        frame, text, (8, rows * 3 // 4), cv2.FONT_HERSHEY_SIMPLEX, rows / 50, (255, 255, 255), 2
    )
    border = np.zeros(frame.shape[:2], bool)
    border[:rows] = True
    return frame, border, np.s_[:, :]


def with_dome(frame, radius=0.85):
    """As `with_bars`, for dark corners beyond `radius`, which is a share of the way to them."""
    height, width = frame.shape[:2]
    y, x = np.ogrid[:height, :width]
    border = np.hypot(x - width / 2, y - height / 2) > radius * np.hypot(width, height) / 2
    return np.where(border[..., None], np.uint8(0), frame), border, np.s_[:, :]


def with_surround(frame, level=255):
    """As `with_bars`, for the ragged edge of a mosaic."""
    height, width = frame.shape[:2]
    outline = np.array(
        [(0.1, 0), (1, 0.08), (0.93, 0.5), (0.98, 1), (0.4, 0.92), (0, 0.95), (0.06, 0.4)]
    )
    inside = cv2.fillPoly(
        np.zeros((height, width), np.uint8), [np.int32(outline * (width, height))], 1
    )
    return np.where(inside[..., None], frame, np.uint8(level)), inside == 0, np.s_[:, :]


BORDERS = {"bars": with_bars, "banner": with_banner, "dome": with_dome, "mosaic": with_surround}


def border_error(enhancer, frame, kind):
    """The scene's PSNR against the result without the border, and the border's largest change."""
    framed, border, inner = BORDERS[kind](frame)
    result = enhancer(framed)
    errors = (result[inner].astype(np.float32) - enhancer(frame))[~border[inner]]
    decibels = 10 * np.log10(255**2 / max(np.mean(errors**2), 1e-3))
    return float(decibels), int(cv2.absdiff(result, framed)[border].max())
