import numpy as np

BLUE = (130, 110, 40)


def seabed(size=(512, 512), noise=1.0, floor=0.75):
    """Float BGR: noisy blue water, and rough ground below `floor` of the height."""
    width, height = size
    rng = np.random.default_rng(0)
    image = np.zeros((height, width, 3)) + BLUE + rng.normal(0, noise, (height, width, 1))
    stones = rng.normal(0, 25, (height // 6 + 1, width // 6 + 1, 1)).repeat(6, 0).repeat(6, 1)
    top = round(floor * height)
    image[top:] += stones[top:height, :width]
    return image


def frame_of(image):
    return np.clip(np.round(image), 0, 255).astype(np.uint8)
