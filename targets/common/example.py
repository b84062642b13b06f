"""Enhance one picture with this bundle: python example.py dive.jpg clear.png"""

import sys
from pathlib import Path

import cv2

from uwedge import Enhancer

if len(sys.argv) != 3:
    sys.exit(__doc__)
source, out = sys.argv[1:]
if Path(out).exists():
    sys.exit(f"{out} exists. Name a new file.")
frame = cv2.imread(source)  # any HxWx3 uint8 BGR array will do, such as a camera's
if frame is None:
    sys.exit(f"Cannot read {source} as a picture.")

# Open it once, then call it on every frame.
with Enhancer(Path(__file__).parent) as enhancer:
    clear = enhancer(frame)

if not cv2.imwrite(out, clear):
    sys.exit(f"Cannot write {out}.")
print(f"Wrote {out} with the {enhancer.choice.role} model on {enhancer.engine}.")
