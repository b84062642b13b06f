"""The computer that is being installed on."""

from __future__ import annotations

import grp
import os
import platform
import pwd
import re
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# Not the kernel's word size: 32-bit Raspberry Pi OS boots a 64-bit kernel.
BITS = 8 * struct.calcsize("P")
MACHINE = {("aarch64", 32): "armv7l", ("armv8l", 32): "armv7l", ("x86_64", 32): "i686"}.get(
    (platform.machine(), BITS), platform.machine()
)
PYTHON = f"{sys.version_info[0]}.{sys.version_info[1]}"
IS_ROOT = os.geteuid() == 0


class InstallError(Exception):
    """A reason to stop, with its fix."""


@dataclass(frozen=True)
class Account:
    """The user whom the service runs as."""

    name: str
    uid: int
    gid: int
    home: Path

    @staticmethod
    def find(name: str | None) -> Account:
        """The user of that name, or else the caller."""
        try:
            entry = pwd.getpwnam(name) if name else pwd.getpwuid(os.geteuid())
        except KeyError:
            raise InstallError(f"There is no user {name!r}. Name one with --user.") from None
        if not IS_ROOT and entry.pw_uid != os.geteuid():
            raise InstallError(f"Installing for the user {name} needs root. Run it with sudo.")
        return Account(entry.pw_name, entry.pw_uid, entry.pw_gid, Path(entry.pw_dir))

    def cache(self, prefix: Path) -> Path:
        """The user's own cache, which their scripts share, or one in `prefix` if it has no home."""
        if self.home.is_dir() and self.home.stat().st_uid == self.uid:
            return self.home / ".cache"
        (prefix / "cache").mkdir(exist_ok=True)
        os.lchown(prefix / "cache", self.uid, self.gid)
        return prefix / "cache"

    def passes(self, command: list[str | Path], cache: Path) -> bool:
        """Run `command` as the service will run, and tell whether it succeeded."""
        groups = [*os.getgrouplist(self.name, self.gid), *device_groups().values()]

        def become() -> None:
            os.setgroups(groups)
            os.setgid(self.gid)
            os.setuid(self.uid)

        done = subprocess.run(
            command,
            cwd=self.home if self.home.is_dir() else "/",
            env={**os.environ, "HOME": str(self.home), "XDG_CACHE_HOME": str(cache)},
            preexec_fn=become if self.uid != os.geteuid() else None,
        )
        return done.returncode == 0


def device_groups() -> dict[str, int]:
    """The groups that may open cameras and GPUs, of those that exist here."""
    return {g.gr_name: g.gr_gid for g in grp.getgrall() if g.gr_name in ("video", "render")}


def service_cores(cpus: Path = Path("/sys/devices/system/cpu")) -> list[int]:
    """Every processor but those of the first core, unless that is the only core."""
    usable = sorted(os.sched_getaffinity(0))
    siblings = cpus / f"cpu{usable[0]}/topology/thread_siblings_list"
    spared = {usable[0]}
    if siblings.exists():
        for first, last in re.findall(r"(\d+)(?:-(\d+))?", siblings.read_text()):
            spared.update(range(int(first), int(last or first) + 1))
    return [cpu for cpu in usable if cpu not in spared] or usable[1:] or usable


def write_durably(path: Path, text: str, owner: Account | None = None) -> None:
    """Replace a file in one step that survives a power cut. Only its `owner` can read it."""
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    draft.touch(0o600 if owner else 0o644)
    with draft.open("wb") as file:
        file.write(os.fsencode(text))
        file.flush()
        os.fsync(file.fileno())
    if owner:
        os.chown(draft, owner.uid, owner.gid)
    draft.replace(path)
