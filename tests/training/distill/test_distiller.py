import itertools
import json
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import torch
from torch import nn

from tests.cli.running import run
from tests.export.exporting import Tiny, export_tiny
from tests.runtime.stand_ins import scene
from uwedge import Enhancer, UwedgeError, export_bundle
from uwedge.export.targets import TARGETS, get_target
from uwedge.metrics import psnr
from uwedge.networks import NetworkOptions, load_network
from uwedge.networks.architectures.curve_student import CurveStudent
from uwedge.networks.architectures.physicalnn import PhysicalNN
from uwedge.training.distill import dataset, distill, distiller, loop
from uwedge.training.distill.labelling import fastest_labeller

UNIT = {"input_range": (0, 1)}
QUICK = {"size": "32x32", "minutes": 7, "device": "cpu"}


def tick_per_reading(patch):
    """Each look at the clock takes a second, so that no result depends on this machine's speed."""
    clock = SimpleNamespace(monotonic=itertools.count().__next__)
    for module in (distiller, dataset, loop):
        patch.setattr(module, "time", clock)


def save_physicalnn(path, seed=0):
    """Seeded, because some random weights give a blank picture, which `distill` refuses."""
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        torch.save(PhysicalNN().state_dict(), path)


@pytest.fixture(autouse=True)
def _clock(monkeypatch):
    tick_per_reading(monkeypatch)


@pytest.fixture(scope="module")
def student(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        tick_per_reading(patch)
        out = tmp_path_factory.mktemp("distilled") / "new" / "student.pt"
        return distill(Tiny(96), out=out, **QUICK, **UNIT)


@pytest.mark.slow
def test_the_student_is_small_close_and_in_time(student):
    assert student.bytes == student.out.stat().st_size < 250_000
    assert student.teacher.mean_psnr > student.untouched.mean + 3
    assert student.seconds <= 60 * QUICK["minutes"]


@pytest.mark.slow
def test_its_checkpoint_needs_no_options_and_remembers_its_teacher(student, tmp_path):
    torch.save({"model": torch.load(student.out)}, tmp_path / "saved again.pth")
    for path in (student.out, tmp_path / "saved again.pth"):
        network = load_network(path)
        assert (network.size, network.teacher) == ((32, 32), student.teacher)


@pytest.mark.slow
@pytest.mark.parametrize("record", [b'{"size": [32, 3', b'{"size": [0, 0], "teacher": null}'])
def test_a_damaged_record_is_named(student, record, tmp_path):
    state = torch.load(student.out) | {"record": torch.tensor(list(record), dtype=torch.uint8)}
    torch.save(state, tmp_path / "damaged.pt")
    with pytest.raises(UwedgeError, match=r"record .* is damaged"):
        load_network(tmp_path / "damaged.pt")


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
def test_its_bundle_gives_rates_against_the_teacher(student, target, tmp_path):
    result = export_bundle(student.out, target=target, precision="fp32", out=tmp_path / "b")
    taught = sum(tensor.numel() for tensor in Tiny(96).parameters())
    assert result.rates.compression_by_parameters.ratio == taught / student.parameters
    assert result.rates.original.milliseconds == student.teacher.milliseconds
    assert "This is a student" in (result.bundle / "report.html").read_text()
    with Enhancer(result.bundle, backend=get_target(target).workstation_engine) as enhancer:
        assert enhancer.manifest.teacher == student.teacher
        frame = scene((256, 256))
        assert psnr(enhancer(frame), load_network(student.out).run(frame)) > 50


@pytest.mark.slow
def test_the_command_takes_several_teachers_and_records_each(tmp_path, capsys, monkeypatch):
    skip_training(monkeypatch)
    teachers = [tmp_path / "a.pt", tmp_path / "b.pt"]
    for seed, path in enumerate(teachers):
        save_physicalnn(path, seed)
    words = "distill --size 32x32 --minutes 2 --overwrite"
    status, _, errors = run(capsys, words, *teachers, "--out", teachers[1])
    assert (status, "teacher's own" in errors) == (1, True)
    status, _, errors = run(capsys, words, *teachers, "--out", tmp_path / "s.pt")
    assert status == 0, errors
    record, networks = load_network(tmp_path / "s.pt").teacher, [*map(load_network, teachers)]
    assert (record.name, record.parameters) == (
        "PhysicalNN + PhysicalNN",
        2 * networks[0].parameters,
    )
    assert [each.sha256 for each in record.members] == [each.sha256 for each in networks]


def test_no_teacher_is_a_mistake(tmp_path):
    with pytest.raises(UwedgeError, match="no teacher"):
        distill([], out=tmp_path / "s.pt")


class Enlarging(Tiny):
    def forward(self, x):
        return nn.functional.interpolate(super().forward(x), scale_factor=2.0)


class OneSize(Tiny):
    def forward(self, x):
        return super().forward(x).view(1, 3, 224, 224)


@pytest.mark.slow
@pytest.mark.parametrize(("teacher", "scale"), [(Enlarging, 2), (OneSize, 1)])
def test_a_teacher_may_enlarge_or_take_only_one_size(teacher, scale, tmp_path):
    result = distill(teacher(4), out=tmp_path / "s.pt", **QUICK, **UNIT)
    assert (result.teacher_scale, result.size) == (scale, (32, 32))
    assert result.teacher.mean_psnr > result.untouched.mean + 3


class Failing(Tiny):
    """Gives NaN, or raises, for the frames that `when` picks."""

    def __init__(self, when, raises=False):
        super().__init__(4)
        self.when, self.raises = when, raises

    def forward(self, x):
        if self.when(x) and self.raises:
            raise RuntimeError("too small")
        return super().forward(x) * (torch.nan if self.when(x) else 1)


def skip_training(monkeypatch):
    """Skips the training, and returns the list that will hold its lessons."""
    seen = []
    monkeypatch.setattr(
        distiller, "train_student", lambda found, *_: (seen.append(found) or CurveStudent(), 0)
    )
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("raises", [False, True])
def test_a_teacher_that_fails_on_small_crops_labels_whole_frames(raises, tmp_path, monkeypatch):
    skip_training(monkeypatch)
    sizes = set()
    monkeypatch.setattr(
        dataset, "pack_lesson", lambda frame, *_: sizes.add(frame.shape) or frame[:1, :1]
    )
    teacher = Failing(lambda x: x.shape[2:] == (128, 128), raises)
    distill(teacher, out=tmp_path / "s.pt", **{**QUICK, "size": "256x128"}, **UNIT)
    assert (128, 256, 3) in sizes and (128, 128, 3) not in sizes


@pytest.mark.slow
def test_frames_that_a_teacher_turns_to_nan_are_neither_taught_nor_scored(tmp_path, monkeypatch):
    seen = skip_training(monkeypatch)
    teacher = Failing(lambda x: x.shape[3] == 32 and int(x.sum()) % 4 == 0)
    result = distill(teacher, out=tmp_path / "s.pt", **QUICK, **UNIT)
    assert all(lesson[-dataset.SAMPLES :, dataset.SAMPLES :].any() for lesson in seen[0].daylight)
    assert 12 <= result.held_back_frames < 24


@pytest.mark.slow
def test_a_run_that_was_paused_past_its_end_still_trains(tmp_path):
    def pause(step):
        if step == "labelled 40 frames":
            for _ in range(1000):
                distiller.time.monotonic()

    def progress(label, total):
        return nullcontext(pause)

    assert distill(Tiny(4), out=tmp_path / "s.pt", progress=progress, **QUICK, **UNIT).steps > 30


def test_a_teacher_that_gives_only_nan_is_refused(tmp_path):
    with pytest.raises(UwedgeError, match="NaN or a blank picture for 24 of 24 frames at 32x32"):
        distill(Failing(lambda x: x.shape[3] == 32), out=tmp_path / "s.pt", **QUICK, **UNIT)


def test_a_home_path_is_understood_and_the_footage_is_never_replaced(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (video := tmp_path / "dive.mp4").write_text("mine")
    with pytest.raises(UwedgeError, match="is the footage"):
        distill(Tiny(), out=video, calibration="~/dive.mp4", overwrite=True, **QUICK, **UNIT)


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage", [{"size": (0, 32)}, {"size": (10**6, 32)}, {"milliseconds": 0}, {"parameters": -1}]
)
def test_a_damaged_teacher_record_is_refused(student, damage, tmp_path):
    state = torch.load(student.out)
    record = json.loads(bytes(state["record"].tolist()))
    record["teacher"].update(damage)
    state["record"] = torch.tensor(list(json.dumps(record).encode()), dtype=torch.uint8)
    torch.save(state, tmp_path / "damaged.pt")
    with pytest.raises(UwedgeError):
        load_network(tmp_path / "damaged.pt")


def test_a_torchscript_teacher_labels_without_a_warning(tmp_path, recwarn):
    torch.jit.save(torch.jit.trace(Tiny(4), torch.rand(1, 3, 32, 32)), tmp_path / "t.pt")
    network, frame = load_network(tmp_path / "t.pt", NetworkOptions(**UNIT)), scene((32, 32))
    label = fastest_labeller(network, torch.device("cpu"), [frame] * 2)
    assert psnr(label(frame), network.run(frame)) >= 42
    assert not [warning for warning in recwarn if warning.category is UserWarning]


def test_labels_are_exact_where_the_quick_way_would_spoil_them():
    class Delicate(Tiny):
        def forward(self, x):
            return nn.functional.conv2d(x + 200, torch.eye(3)[..., None, None]) - 200

    network, frame = load_network(Delicate(), NetworkOptions(**UNIT)), scene((32, 32))
    assert psnr(fastest_labeller(network, torch.device("cpu"), [frame] * 2)(frame), frame) > 50


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"minutes": 0}, "--minutes is 0"),
        ({"minutes": float("nan")}, "--minutes is nan"),
        ({"minutes": 0.3}, "labelled only"),
        ({"size": "100x100"}, "multiples of 16"),
        ({"size": "1920x1088"}, "to 1024"),
        ({"seed": -1}, "--seed"),
        ({"device": "tpu"}, "not available"),
        ({"calibration": "absent"}, "does not exist"),
        ({"inputrange": (0, 1)}, "Did you mean"),
        ({"target": "cpu"}, "--target is not an option"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(options, message, tmp_path):
    with pytest.raises(UwedgeError, match=message):
        distill(Tiny(), out=tmp_path / "s.pt", **{**QUICK, **UNIT, **options})
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_the_command_never_replaces_a_file_unasked_or_its_teacher(tmp_path, capsys):
    teacher, out = tmp_path / "teacher.pt", tmp_path / "student.pt"
    save_physicalnn(teacher)
    out.write_text("mine")
    words = "distill --size 32x32 --minutes 2 --json"
    status, _, errors = run(capsys, words, teacher, "--out", out)
    assert (status, "--overwrite" in errors, out.read_text()) == (1, True, "mine")
    status, _, errors = run(capsys, words, teacher, "--out", teacher, "--overwrite")
    assert (status, "teacher's own" in errors) == (1, True)
    status, text, _ = run(capsys, words, teacher, "--out", out, "--overwrite")
    assert (status, json.loads(text)["teacher"]["name"]) == (0, "PhysicalNN")
    assert load_network(out).teacher.name == "PhysicalNN"


@pytest.mark.parametrize(("limit", "suggested"), [(1e-9, True), (1e9, False)])
def test_export_suggests_a_student_only_for_a_slow_network(
    student, limit, suggested, tmp_path, monkeypatch
):
    monkeypatch.setattr("uwedge.export.result._LIVE_MS", limit)
    assert export_tiny(tmp_path / "tiny", precision="fp32").is_slow is suggested
    assert not export_bundle(
        student.out, target="cpu", precision="fp32", out=tmp_path / "s"
    ).is_slow
