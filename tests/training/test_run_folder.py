from contextlib import closing
from pathlib import Path

import pytest
import torch

from uwedge import UwedgeError
from uwedge.training.run_folder import RunFolder

IDENTITY = {"network": "gan-rs"}


def resume(out, *steps, overwrite=False):
    """Open the run, save each of `steps`, and return the step that it had reached before."""
    with closing(RunFolder(out, IDENTITY)) as folder:
        state = folder.open(overwrite)
        for step in steps:
            folder.save({"step": step}, {"weight": torch.tensor(step)})
    return state and state["step"]


@pytest.mark.parametrize("earlier", [(), (1,)])
def test_someone_elses_checkpoint_is_replaced_only_when_asked(earlier, tmp_path):
    out = tmp_path / "net.pt"
    if earlier:
        resume(out, *earlier)
    out.write_bytes(b"theirs")
    with pytest.raises(UwedgeError, match="not written by this run"):
        resume(out, 2)
    assert out.read_bytes() == b"theirs"
    resume(out, 2, overwrite=True)
    assert torch.load(out)["weight"] == 2


def test_a_file_that_appears_during_the_run_is_kept_and_so_is_the_work(tmp_path):
    out = tmp_path / "net.pt"
    with closing(RunFolder(out, IDENTITY)) as folder:
        folder.open(False)
        out.write_bytes(b"theirs")
        with pytest.raises(UwedgeError, match="not written by this run"):
            folder.save({"step": 1}, {})
    assert out.read_bytes() == b"theirs"
    out.unlink()
    assert resume(out) == 1


def test_a_kill_between_the_state_and_the_weights_resumes(tmp_path, monkeypatch):
    out = tmp_path / "net.pt"
    resume(out, 1)
    replace = Path.replace

    def killed(partial, path):
        if path == out:
            raise KeyboardInterrupt
        replace(partial, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", killed)
        patch.setattr(Path, "unlink", lambda path, missing_ok=False: None)  # A kill tidies nothing.
        for step in (2, 3):
            with pytest.raises(KeyboardInterrupt):
                resume(out, step)
    assert resume(out, 4) == 3
    assert not list(tmp_path.rglob("*.partial"))


def test_two_runs_cannot_share_an_output(tmp_path):
    with closing(RunFolder(tmp_path / "net.pt", IDENTITY)) as first:
        first.open(False)
        with pytest.raises(UwedgeError, match="Another run"):
            resume(tmp_path / "net.pt", overwrite=True)


def test_a_folder_that_is_no_run_is_never_used(tmp_path):
    (tmp_path / "net.pt.run" / "samples").mkdir(parents=True)
    with pytest.raises(UwedgeError, match="not a training run's folder"):
        resume(tmp_path / "net.pt", overwrite=True)


def test_a_damaged_state_is_named(tmp_path):
    out = tmp_path / "net.pt"
    resume(out, 1)
    state = tmp_path / "net.pt.run" / "state.pt"
    state.write_bytes(state.read_bytes()[:200])
    with pytest.raises(UwedgeError, match="damaged"):
        resume(out)
    assert resume(out, overwrite=True) is None
