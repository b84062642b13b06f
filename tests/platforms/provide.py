"""Fetch the programs, Pythons and wheels that the tests use, into build/tools.

`make test-all` runs it. What cannot be had on this computer is named, and its tests are skipped;
with UWEDGE_REQUIRE_TOOLS set, that is an error.
"""

import os
import shutil
import subprocess
import sys
from functools import partial

from tests.platforms import debian
from tests.platforms.catalogue import PLATFORMS, PYTEST, TOOLS, WHEELS
from uwedge.core.errors import UwedgeError
from uwedge.export.bundle.vehicle.download import download, download_for_board
from uwedge.export.targets.boards import FOLDER

PROGRAMS = {  # its Debian package, and its conda-forge package
    "ffmpeg": ("ffmpeg", "ffmpeg"),
    "ffprobe": ("ffmpeg", "ffmpeg"),
    "chromium": ("chromium", None),
    "mediamtx": (None, "mediamtx"),
    "qemu-aarch64": ("qemu-user", None),
    "qemu-arm": ("qemu-user", None),
    "qemu-x86_64": ("qemu-user", None),
    "systemd-analyze": ("systemd", None),
    "unshare": ("util-linux", None),
    "python3.8": (None, "python=3.8"),
    "python3.13": (None, "python=3.13"),
}
ROOTS = {
    "arm64": ("qemu-aarch64", "cortex-a72", ["libstdc++6"]),
    "armhf": (
        "qemu-arm",
        "cortex-a15",
        [f"python3-{name}" for name in ("numpy", "opencv", "pil", "scipy", "pywt", "jinja2")],
    ),
}


class UnavailableError(Exception):
    """Says what would make it available."""


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, **options)


def works(name):
    """A version manager's shim is on the PATH whether or not its Python is."""
    if not (name.startswith("python") and shutil.which(name)):
        return bool(shutil.which(name))
    return subprocess.run([name, "-V"], capture_output=True).returncode == 0


def provide_program(name):
    apt, conda = PROGRAMS[name]
    if works(name):
        return
    print(f"Looking for {name}", flush=True)
    if apt and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "-qq", "update"], capture_output=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        run("apt-get", "-qq", "install", "--no-install-recommends", apt, env=quiet)
    elif conda and shutil.which("micromamba"):
        place = TOOLS / "conda" / conda.replace("=", "")
        if not (place / "bin" / name).exists():
            shutil.rmtree(place, ignore_errors=True)
            run("micromamba", "create", "-y", "-p", place, "-c", "conda-forge", conda)
        (TOOLS / "bin" / name).unlink(missing_ok=True)
        (TOOLS / "bin" / name).symlink_to(place / "bin" / name)
    else:
        ways = [apt and f"install Debian's {apt}", conda and "install micromamba"]
        raise UnavailableError(", or ".join([*filter(None, ways), "put it on the PATH"]))


def once(name, inputs, make):
    """Call `make` unless it has finished before with these inputs."""
    stamp, text = TOOLS / "done" / name, repr((str(TOOLS), inputs))
    if not stamp.exists() or stamp.read_text() != text:
        print(f"Fetching {name}", flush=True)
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(text)


def provide_root(architecture):
    emulator, cpu, packages = ROOTS[architecture]
    if not (shutil.which(emulator) and shutil.which("apt-get")):
        raise UnavailableError(f"it takes Debian Bookworm with {emulator}")

    def make():
        shutil.rmtree(TOOLS / architecture, ignore_errors=True)
        debian.unpack(TOOLS / architecture, architecture, packages)
        debian.write_launcher(TOOLS / architecture, emulator, cpu)

    once(architecture, ROOTS[architecture], make)
    if architecture == "arm64":
        debian.write_cpuinfo(TOOLS / architecture)
    else:
        debian.write_sitecustomize(TOOLS / architecture)


def provide_wheels(platform):
    if not platform.interpreter():
        raise UnavailableError("its Python is missing")

    def make():
        if not platform.site:
            download_for_board(platform.board, platform.system, WHEELS)
            return
        shutil.rmtree(platform.site, ignore_errors=True)
        platform.site.mkdir()
        if platform.packages:
            download(platform.packages, platform.board.machine, platform.system, platform.site)
        else:
            download_for_board(platform.board, platform.system, platform.site)
        unpack_wheels(platform.site)

    requirements = [path.read_text() for path in sorted(FOLDER.glob("*/requirements*.txt"))]
    once(platform.name, (platform, requirements), make)


def provide_pytest():
    oldest = PLATFORMS["python3.8"]
    packages = ["pytest", "exceptiongroup", "tomli"]  # pip leaves out what only that Python needs.

    def make():
        shutil.rmtree(PYTEST, ignore_errors=True)
        PYTEST.mkdir()
        download(packages, oldest.board.machine, oldest.system, PYTEST)
        unpack_wheels(PYTEST)

    once(PYTEST.name, packages, make)


def unpack_wheels(folder):
    for wheel in list(folder.glob("*.whl")):
        shutil.unpack_archive(wheel, folder, "zip")
        wheel.unlink()
    debian.compile_for_arm(folder)


def main():
    os.environ["PATH"] = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    for folder in (TOOLS / "bin", TOOLS / "done", WHEELS):
        folder.mkdir(parents=True, exist_ok=True)
    steps = {name: partial(provide_program, name) for name in PROGRAMS}
    steps |= {f"Debian for {name}": partial(provide_root, name) for name in ROOTS}
    steps |= {f"wheels for {p.name}": partial(provide_wheels, p) for p in PLATFORMS.values()}
    steps["pytest for other Pythons"] = provide_pytest
    missing = False
    for name, step in steps.items():
        try:
            step()
        except (UnavailableError, UwedgeError, subprocess.CalledProcessError) as error:
            reason = getattr(error, "stderr", b"").decode(errors="replace").strip()[-500:] or error
            print(f"No {name}, so the tests that need it are skipped: {reason}", file=sys.stderr)
            missing = True
    if missing and os.environ.get("UWEDGE_REQUIRE_TOOLS"):
        sys.exit("UWEDGE_REQUIRE_TOOLS is set, and allows no skip.")


if __name__ == "__main__":
    main()
