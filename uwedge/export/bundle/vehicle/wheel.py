"""The vehicle half of the running uwedge, as a wheel.

It is zipped from the installed files, so it needs no checkout, build tool or network, and the same
files always give the same bytes.
"""

import base64
import hashlib
import io
import re
import zipfile
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import uwedge

WORKSTATION = ("calibration", "export", "networks", "runtime/kernel/source", "training")
"""The packages that are left out."""
_WORKSTATION_EXTRAS = ("export", "all", "dev", "kernels")
_IGNORED = (".*", "*~", "*.pyc", "*.whl")


@cache
def vehicle_wheel() -> tuple[str, bytes]:
    """The wheel's file name and its contents."""
    installed = distribution("uwedge")
    stem = f"uwedge-{installed.version}"
    info = f"{stem}.dist-info"
    files = _package_files(Path(uwedge.__file__).parent)
    files[f"{info}/METADATA"] = _metadata().encode()
    files[f"{info}/entry_points.txt"] = (installed.read_text("entry_points.txt") or "").encode()
    files[f"{info}/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: uwedge\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    rows = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, whenever the file was written
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, rw-r--r--
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", buffer.getvalue()


def _package_files(package: Path) -> dict[str, bytes]:
    files = {
        f"uwedge/{path.relative_to(package).as_posix()}": path.read_bytes()
        for path in package.rglob("*")
        if path.is_file()
        and not any(path.is_relative_to(package / name) for name in WORKSTATION)
        and "__pycache__" not in path.relative_to(package).parts
        and not any(map(path.match, _IGNORED))
    }
    return dict(sorted(files.items()))


def _metadata() -> str:
    """The installed metadata, without the README and the workstation's extras."""
    found = distribution("uwedge").metadata
    keys = ("Name", "Version", "Summary", "Requires-Python", "Provides-Extra", "Requires-Dist")
    lines = [f"{key}: {value}\n" for key in keys for value in found.get_all(key, [])]
    theirs = re.compile(rf"(Provides-Extra: |extra == .)({'|'.join(_WORKSTATION_EXTRAS)})\b")
    return "Metadata-Version: 2.1\n" + "".join(line for line in lines if not theirs.search(line))


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
