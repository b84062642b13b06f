import zipfile

import pytest

from tests.export.exporting import contents, export_tiny, on_each_step
from uwedge import UwedgeError
from uwedge.export.bundle.vehicle.download import download
from uwedge.export.targets.boards import System

OLD = System("Old", python="3.8", glibc="2.31")


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Adds a wheel to the only place where pip looks."""
    index = tmp_path / "index"
    index.mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", index.as_uri())

    def add(stem, *needs, tag="py3-none-any"):
        name, version = stem.split("-")
        lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
        lines += [f"Requires-Dist: {need}" for need in needs]
        with zipfile.ZipFile(index / f"{stem}-{tag}.whl", "w") as wheel:
            wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join(lines) + "\n")
            wheel.writestr(f"{stem}.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")

    return add


def test_wheels_are_chosen_for_the_board_and_not_for_this_computer(publish, tmp_path):
    publish(
        "engine-1",
        "backport; python_version < '3.9'",
        "modern; python_version >= '3.11'",
        "desktop; platform_machine == 'x86_64'",
        "charts; extra == 'plots'",
        "debians",
        "arrays<3",
    )
    publish("backport-1")
    publish("arrays-1", tag="cp38-cp38-manylinux2014_aarch64")
    publish("arrays-2", tag="cp38-cp38-manylinux_2_28_aarch64")
    publish("arrays-2.1", tag="cp38-cp38-manylinux_2_34_aarch64")
    publish("arrays-2.2", tag="cp311-cp311-manylinux_2_28_aarch64")
    publish("arrays-2.3", tag="cp38-cp38-manylinux_2_28_x86_64")
    publish("arrays-3", tag="cp38-cp38-manylinux_2_28_aarch64")
    (out := tmp_path / "out").mkdir()
    download(["engine", "arrays"], "aarch64", OLD, out, skip=["debians"])
    found = sorted(path.name.rsplit("-", 3)[0] for path in out.iterdir())
    assert found == ["arrays-2", "backport-1", "engine-1"]


def test_a_failed_download_comes_first_and_costs_nothing(publish, tmp_path):
    bundle = export_tiny(tmp_path / "bundle", precision="fp32").bundle
    before, steps = contents(tmp_path), []
    with pytest.raises(UwedgeError, match=r"(?s)wheels for Ubuntu 20.04 \(aarch64.*pip says"):
        export_tiny(bundle, board="arm64", offline=True, progress=on_each_step(steps.append))
    assert steps == ["downloading the wheels for Ubuntu 20.04"]
    assert contents(tmp_path) == before
