"""Keeping the passwords in URLs out of logs and errors."""

import re

MASK = "***"

# Up to the last `@`, because people type passwords that hold `@`, `/` or `#` without escapes.
_CREDENTIALS = re.compile(r"^((?:rtsps?:/+|[a-z][a-z0-9+.-]*://)?[^:/]*:)(?!//).*@", re.I | re.S)
_TOKEN = re.compile(r"(://)[^:/@]+@(?!.*\*@)")
# Cameras also take them as parameters, in the query or in the path.
_PARAMETER = re.compile(r"((?:pass|pwd|psw|token|key|secret|auth|sig)[a-z_]*=)[^&]*", re.I)


def masked(url: str) -> str:
    """`rtsp://pilot:secret@camera/live` as `rtsp://pilot:***@camera/live`."""
    url = _TOKEN.sub(rf"\1{MASK}@", _CREDENTIALS.sub(rf"\1{MASK}@", url))
    return _PARAMETER.sub(rf"\1{MASK}", url)
