"""Filling a template and writing the page."""

from __future__ import annotations

import base64
import hashlib
from importlib.util import find_spec
from pathlib import Path

from uwedge.core.errors import UwedgeError
from uwedge.core.files import atomic_write
from uwedge.core.sizes import format_size
from uwedge.report import formatting
from uwedge.report.images import heat_colours
from uwedge.runtime.machine import describe_machine

_TEMPLATES = Path(__file__).with_name("templates")
_MARK = b'<meta name="generator" content="uwedge">'


def require_jinja() -> None:
    """Raise unless pages can be made here. Call it before any long work."""
    if find_spec("jinja2") is None:
        raise UwedgeError(
            'A report needs Jinja2. In a clone of uwedge, run: pip install ".[report]"'
        )


def is_report(path: Path) -> bool:
    """Whether `write_page` made this file."""
    try:
        with path.open("rb") as file:
            return _MARK in file.read(200)
    except OSError:
        return False


def write_page(path: Path, template: str, **values: object) -> None:
    """Write `template` with every value escaped. The file appears whole or not at all."""
    require_jinja()
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        engine=formatting.engine,
        db=formatting.decibels,
        times=formatting.times,
        bytes=formatting.file_size,
        ms=formatting.ms,
        size=format_size,
    )
    environment.globals.update(
        heat=heat_colours(), machine=describe_machine(), split_label=formatting.split_label
    )
    script = (_TEMPLATES / "sliders.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = environment.get_template(template).render(script=script, script_hash=digest, **values)
    with atomic_write(path, large=False) as partial:
        partial.write_bytes(page.encode(errors="replace"))  # a file's name may not be Unicode
