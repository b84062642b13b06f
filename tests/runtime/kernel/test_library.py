import platform
import sysconfig
import threading

import cv2
import pytest

from uwedge.core.errors import UwedgeError
from uwedge.runtime.kernel import library
from uwedge.runtime.kernel.library import in_bands, library_name

# OpenCV's numbers for the features of each.
CORE_2, PENRYN = {2, 3, 4, 5}, {2, 3, 4, 5, 6}
SANDY_BRIDGE = PENRYN | {7, 8, 10}
HASWELL = SANDY_BRIDGE | {9, 11, 12}
SKYLAKE_X = HASWELL | {13, 14, 15, 16, 21, 256}
ICE_LAKE = SKYLAKE_X | {18, 20, 22, 23, 24, 25, 26, 259, 260, 261}


@pytest.fixture
def name_on(monkeypatch):
    def find(system, machine, features=(), bits=64, python=""):
        monkeypatch.setattr(platform, "system", lambda: system)
        monkeypatch.setattr(platform, "machine", lambda: machine)
        monkeypatch.setattr(sysconfig, "get_platform", lambda: python or "win-amd64")
        monkeypatch.setattr(cv2, "checkHardwareSupport", lambda feature: feature in features)
        monkeypatch.setattr(library, "_WIDE", bits == 64)
        return library_name()

    return find


@pytest.mark.parametrize(
    ("computer", "name"),
    [
        (("Linux", "x86_64", ICE_LAKE), "linux-x86_64-avx512.so"),
        (("Linux", "x86_64", SKYLAKE_X), "linux-x86_64-avx2.so"),
        (("Linux", "x86_64", HASWELL), "linux-x86_64-avx2.so"),
        (("Linux", "x86_64", HASWELL - {12}), "linux-x86_64.so"),
        (("Linux", "x86_64", HASWELL - {9}), "linux-x86_64.so"),
        (("Linux", "x86_64", SANDY_BRIDGE), "linux-x86_64.so"),
        (("Linux", "x86_64", PENRYN), "linux-x86_64.so"),
        (("Linux", "aarch64"), "linux-arm64.so"),
        (("Linux", "aarch64", (), 32), "linux-armv7.so"),
        (("Linux", "armv7l", (), 32), "linux-armv7.so"),
        (("Linux", "armv8l", (), 32), "linux-armv7.so"),
        (("Darwin", "arm64"), "darwin-arm64.dylib"),
        (("Darwin", "x86_64", ICE_LAKE), "darwin-x86_64.dylib"),
        (("Windows", "AMD64", ICE_LAKE), "windows-x86_64-avx2.dll"),
        (("Windows", "AMD64", PENRYN), "windows-x86_64.dll"),
        (("Windows", "ARM64", PENRYN), "windows-x86_64.dll"),
    ],
)
def test_each_computer_gets_its_library(name_on, computer, name):
    assert name_on(*computer) == name


@pytest.mark.parametrize(
    "computer",
    [
        ("Linux", "x86_64", CORE_2),
        ("Linux", "x86_64", HASWELL, 32),
        ("Linux", "armv6l", (), 32),
        ("Linux", "armv5tel", (), 32),
        ("Linux", "riscv64"),
        ("FreeBSD", "amd64", HASWELL),
        ("Windows", "AMD64", HASWELL, 32, "win32"),
        ("Windows", "ARM64", (), 64, "win-arm64"),
    ],
)
def test_another_computer_is_told_what_is_supported(name_on, computer):
    with pytest.raises(UwedgeError, match=r"no kernel for .* It runs on Linux"):
        name_on(*computer)


def test_switching_off_the_optimizations_of_opencv_changes_nothing():
    name = library_name()
    cv2.setUseOptimized(False)
    try:
        assert library_name() == name
        assert not cv2.useOptimized()
    finally:
        cv2.setUseOptimized(True)


@pytest.mark.parametrize("threads", [0, 1, 2, 5, 100])
@pytest.mark.parametrize("rows", [1, 2, 17, 1080])
def test_the_bands_cover_each_row_once(rows, threads):
    bands = []
    in_bands([lambda *band: bands.append(band)], rows, 10**8, threads)
    assert sorted(row for band in bands for row in range(*band)) == [*range(rows)]


def test_a_failure_on_another_thread_reaches_the_caller():
    caller, failed = threading.current_thread(), threading.Event()

    def call(top, bottom):
        if threading.current_thread() is not caller:
            failed.set()
            raise ValueError("refused")
        assert failed.wait(60)

    with pytest.raises(ValueError, match="refused"):
        in_bands([call], 1000, 10**8, 2)
