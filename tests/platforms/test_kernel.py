"""The tests of tests/runtime/kernel, run with each library on a Python that can load it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.platforms.catalogue import PLATFORMS, PYTEST, TOOLS, WHEELS
from tests.support.tools import skip_or_fail
from uwedge.runtime.kernel.library import library_name

ROOT = Path(__file__).resolve().parents[2]
KERNEL_TESTS = "tests/runtime/kernel"
_RUN = f"""
import sys, pytest
from uwedge.runtime.kernel.library import library_name
assert library_name() == sys.argv[1], library_name()
options = ["-q", "-p", "no:cacheprovider", "--assert=plain", "--capture=sys"]
options += ["--basetemp", sys.argv[2], "--confcutdir", "{KERNEL_TESTS}"]
sys.exit(pytest.main([*options, "-k", sys.argv[3], "{KERNEL_TESTS}"]))
"""
# Emulation is slow, and 10-bit frames run the same native code as 16-bit ones.
_NOT_10_BITS = "not (packed-10 or gray-10 or nv12-10 or i420-10)"

pytestmark = pytest.mark.tools


@pytest.fixture
def passes(tmp_path):
    def run(python, library, path=(), select="", **variables):
        variables["PYTHONPATH"] = os.pathsep.join(map(str, [ROOT, *path]))
        variables["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        done = subprocess.run(
            [*python, "-B", "-c", _RUN, library, tmp_path / "pytest", select],
            cwd=ROOT,
            env={**os.environ, **variables},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]

    return run


def python_of(name):
    python = PLATFORMS[name].interpreter()
    if not (python and all((TOOLS / "done" / part).exists() for part in (name, PYTEST.name))):
        skip_or_fail(f"needs {name} and pytest for it: run make tools")
    return python


@pytest.fixture(scope="module")
def python38(tmp_path_factory):
    """The program itself, which an emulator needs, and the folders of its packages."""
    command = [python_of("python3.8"), "-c", "import sys; print(sys.executable)"]
    site = tmp_path_factory.mktemp("site")
    for pattern in ("numpy-*-cp38-*", "opencv_python_headless-*", "pillow-*-cp38-*"):
        shutil.unpack_archive(max(WHEELS.glob(f"{pattern}x86_64.whl")), site, "zip")
    return subprocess.check_output(command, text=True).strip(), [site, PYTEST]


@pytest.mark.parametrize(
    ("name", "without"),
    [("linux-x86_64-avx2.so", "AVX512VBMI"), ("linux-x86_64.so", "AVX512VBMI,AVX2")],
)
def test_on_this_processor_with_fewer_instructions(passes, name, without):
    if not (library_name().startswith("linux-x86_64-") and library_name() != name):
        pytest.skip(f"this processor's own library is {library_name()}")
    passes([sys.executable], name, OPENCV_CPU_DISABLE=without)


def test_on_python_3_8(passes, python38):
    python, path = python38
    passes([python], library_name(), path)


def test_on_a_processor_with_nothing_after_sse4_1(passes, python38, program):
    python, path = python38
    emulated = [program("qemu-x86_64"), "-cpu", "Penryn", python]
    passes(emulated, "linux-x86_64.so", path, _NOT_10_BITS)


def test_on_64_bit_arm(passes):
    name = "aarch64-tflite"
    passes([python_of(name)], "linux-arm64.so", [PLATFORMS[name].site, PYTEST], _NOT_10_BITS)


def test_on_32_bit_arm(passes):
    passes([python_of("armv7")], "linux-armv7.so", [PYTEST], _NOT_10_BITS)
