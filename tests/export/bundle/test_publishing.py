import shutil
import sys
from pathlib import Path

import pytest

from tests.export.exporting import contents, export_tiny
from uwedge import UwedgeError
from uwedge.export.bundle import publishing
from uwedge.export.bundle.publishing import check_destination, publish


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return export_tiny(tmp_path_factory.mktemp("new") / "bundle", precision="fp32").bundle


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    out = tmp_path_factory.mktemp("old") / "bundle"
    return export_tiny(out, target="intel", precision="fp32").bundle


@pytest.fixture
def old(earlier, tmp_path):
    return shutil.copytree(earlier, tmp_path / "bundle")


@pytest.mark.parametrize("name", ["new/deep/récif 1", "empty"])
def test_a_bundle_goes_into_a_new_or_empty_folder(built, tmp_path, name):
    (tmp_path / "empty").mkdir()
    mode = (tmp_path / "empty").stat().st_mode
    publish(built, tmp_path / name)
    assert contents(tmp_path / name) == contents(built)
    assert (tmp_path / name).stat().st_mode == mode


def test_an_old_bundle_is_replaced_whole_even_if_damaged(built, old):
    (old / "original.bin").unlink()
    (old / ".DS_Store").touch()
    publish(built, old)
    assert contents(old) == contents(built)
    assert list(old.parent.iterdir()) == [old]


def test_a_link_to_a_bundle_stays_a_link(built, old, tmp_path):
    (tmp_path / "current").symlink_to(old)
    publish(built, tmp_path / "current")
    assert (tmp_path / "current").is_symlink()
    assert contents(old) == contents(built)


@pytest.mark.parametrize("name", ["notes.txt", "probes/mine.png"])
def test_a_users_file_in_an_old_bundle_is_never_deleted(built, old, name):
    (old / name).write_text("mine")
    before = contents(old.parent)
    with pytest.raises(UwedgeError, match=name):
        publish(built, old)
    assert contents(old.parent) == before


@pytest.mark.parametrize("manifest", ['{"name": "a web app"}', "[]", "not JSON"])
def test_another_programs_manifest_does_not_make_a_bundle(tmp_path, manifest):
    (tmp_path / "manifest.json").write_text(manifest)
    with pytest.raises(UwedgeError, match="not a bundle"):
        check_destination(tmp_path)


def test_places_that_cannot_take_a_bundle_are_refused(old, tmp_path, monkeypatch):
    with pytest.raises(UwedgeError, match="is a file"):
        check_destination(old / "original.xml")
    with pytest.raises(UwedgeError, match="Cannot write"):
        check_destination(old / "original.xml" / "bundle")
    with pytest.raises(UwedgeError, match="holds the checkpoint"):
        check_destination(old, source=old / "original.xml")
    monkeypatch.chdir(old)
    with pytest.raises(UwedgeError, match="working folder"):
        check_destination(Path())


def test_a_copy_that_differs_from_its_hashes_is_not_published(built, old, tmp_path):
    broken = shutil.copytree(built, tmp_path / "broken")
    (broken / "original.onnx").write_bytes(b"")
    before = contents(tmp_path)
    with pytest.raises(UwedgeError, match="hash"):
        publish(broken, old)
    assert contents(tmp_path) == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux exchanges folders")
def test_the_old_bundle_is_never_moved_away_first(built, old, monkeypatch):
    monkeypatch.delattr(Path, "rename")
    publish(built, old)
    assert contents(old) == contents(built)


def test_a_file_system_without_exchange_gets_two_renames(built, old, monkeypatch):
    monkeypatch.setattr(publishing, "_exchange", lambda *paths: False)
    publish(built, old)
    assert contents(old) == contents(built)
    assert list(old.parent.iterdir()) == [old]


def test_an_interruption_between_the_renames_puts_the_old_bundle_back(built, old, monkeypatch):
    before, rename = contents(old.parent), Path.rename

    def interrupted(path, destination):
        if path.name == "new":
            raise KeyboardInterrupt
        return rename(path, destination)

    monkeypatch.setattr(publishing, "_exchange", lambda *paths: False)
    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        publish(built, old)
    assert contents(old.parent) == before


def test_a_folder_is_checked_where_paths_know_no_mount_points(tmp_path, monkeypatch):
    """As on Windows before Python 3.12."""
    monkeypatch.setattr(type(tmp_path), "is_mount", None)
    (tmp_path / "notes.txt").touch()
    with pytest.raises(UwedgeError, match="not a bundle"):
        check_destination(tmp_path)
