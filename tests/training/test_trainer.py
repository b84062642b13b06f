import json
import os
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch

from tests.cli.running import run
from tests.training.helpers import (
    clear_frame,
    murky,
    stop_after,
    train_tiny,
    vgg19,
    write,
    write_pairs,
)
from uwedge import UwedgeError
from uwedge.metrics import psnr
from uwedge.networks import load_network
from uwedge.networks.architectures.unet import UnetGenerator
from uwedge.training import loop
from uwedge.training.algorithms.shallow_uwnet import ShallowAlgorithm

NETWORKS = {"gan-rs": "GAN-RS ResNet", "shallow-uwnet": "Shallow-UWnet"}
FLAGS = "--size 32x32 --width 8 --depth 1 --epochs 2 --device cpu"


@pytest.fixture
def data(tmp_path):
    return write_pairs(tmp_path / "data")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "net.pt"


@pytest.fixture
def saves_every_step(monkeypatch):
    monkeypatch.setattr(loop, "_SAVE_WITHIN_EPOCH", -1)


@pytest.mark.parametrize("network", NETWORKS)
def test_the_reported_score_is_that_of_the_saved_network_as_export_reads_it(network, data, out):
    trained = train_tiny(network, data, out, size="48x40", batch=2)
    loaded = load_network(out)
    assert (loaded.name, trained.training, trained.held_out) == (NETWORKS[network], 5, 1)
    clear = clear_frame(2)
    assert trained.raw.psnr == pytest.approx(psnr(murky(clear), clear))
    assert trained.result.psnr == pytest.approx(psnr(loaded.run(murky(clear)), clear), abs=0.01)
    files = {path.name for path in trained.folder.rglob("[!.]*.*")}
    assert files == {
        *("uwedge-run.json", "state.pt", "curves.png", "losses.csv", "scores.csv"),
        *("epoch-001.jpg", "epoch-002.jpg"),
    }


@pytest.mark.slow
def test_shallow_uwnet_learns_to_beat_the_raw_frames(data, out):
    trained = train_tiny("shallow-uwnet", data, out, width=16, epochs=30, learning_rate=3e-3)
    assert trained.result.psnr > trained.raw.psnr + 2


@pytest.mark.parametrize(
    ("network", "layout", "stop"), [("gan-rs", None, 7), ("shallow-uwnet", "clear", 4)]
)
def test_a_resumed_run_equals_an_unbroken_one(network, layout, stop, data, out, saves_every_step):
    whole = train_tiny(network, data, out.with_name("whole.pt"), layout=layout)
    with pytest.raises(KeyboardInterrupt):
        train_tiny(network, data, out, layout=layout, progress=stop_after(stop))
    resumed = train_tiny(network, data.rename(data.with_name("moved")), out, layout=layout)
    assert resumed.resumed_at == stop
    assert out.read_bytes() == whole.out.read_bytes()
    for name in ("losses.csv", "scores.csv"):
        assert (resumed.folder / name).read_text() == (whole.folder / name).read_text()


def test_the_seed_decides_the_weights_and_the_callers_random_numbers_stay(data, tmp_path):
    before = torch.get_rng_state()
    files = [train_tiny("gan-rs", data, tmp_path / f"{s}.pt", seed=s, epochs=1).out for s in (0, 1)]
    assert files[0].read_bytes() != files[1].read_bytes()
    assert torch.equal(torch.get_rng_state(), before)


def test_a_finished_run_is_not_repeated_and_restores_lost_weights(data, out):
    first = train_tiny("shallow-uwnet", data, out)
    weights = out.read_bytes()
    out.unlink()
    again = train_tiny("shallow-uwnet", data, out)
    assert (again.resumed_at, again.result) == (first.steps, first.result)
    assert out.read_bytes() == weights


def test_other_settings_or_data_never_resume(data, out):
    train_tiny("shallow-uwnet", data, out)
    weights = out.read_bytes()
    with pytest.raises(UwedgeError, match="--epochs was 2, and is now 3"):
        train_tiny("shallow-uwnet", data, out, epochs=3)
    write(data / "ref" / "03.png", clear_frame(3) // 2)
    with pytest.raises(UwedgeError, match="the data was"):
        train_tiny("shallow-uwnet", data, out)
    assert out.read_bytes() == weights
    assert train_tiny("shallow-uwnet", data, out, overwrite=True).resumed_at == 0
    assert out.read_bytes() != weights


@pytest.mark.parametrize("harm", ["loss", "weights", "output"])
def test_a_diverged_run_keeps_its_last_good_weights(harm, data, out, monkeypatch, saves_every_step):
    step, good = ShallowAlgorithm.step, []

    def diverge(self, raw, target, fraction):
        if fraction < 0.7:
            return step(self, raw, target, fraction)
        good.append(out.read_bytes())
        losses = step(self, raw * torch.nan if harm == "loss" else raw, target, fraction)
        for tensor in self.optimizers["generator"].module.parameters():
            tensor.data.fill_(1e30 if harm == "output" else torch.nan)
        return losses

    monkeypatch.setattr(ShallowAlgorithm, "step", diverge)
    with pytest.raises(UwedgeError, match=r"diverged.*keeps the weights of step 7"):
        train_tiny("shallow-uwnet", data, out)
    assert good == [out.read_bytes()]


@pytest.mark.parametrize("network", [*NETWORKS, "u-net"])
def test_fine_tuning_starts_from_the_checkpoint(network, data, tmp_path, out):
    start = tmp_path / "start.pt"
    if network == "u-net":
        network, module = "gan-rs", UnetGenerator([4, 8, 8])
        torch.save(torch.nn.DataParallel(module).state_dict(), start)
    else:
        train_tiny(network, data, start, seed=5, epochs=1)
    tuning = {"start": start, "width": None, "depth": None, "epochs": 1}
    train_tiny(network, data, out, learning_rate=1e-6, **tuning)
    frame = murky(clear_frame(0))
    assert psnr(load_network(out).run(frame), load_network(start).run(frame)) > 45
    assert out.read_bytes() != start.read_bytes()
    with pytest.raises(UwedgeError, match="inputs are never overwritten"):
        train_tiny(network, data, start, overwrite=True, **tuning)
    other = "gan-rs" if network == "shallow-uwnet" else "shallow-uwnet"
    with pytest.raises(UwedgeError, match="Give --from a PyTorch checkpoint of"):
        train_tiny(other, data, tmp_path / "other.pt", **tuning)


def test_the_perceptual_loss_is_used_and_never_dropped(data, tmp_path, out):
    vgg = tmp_path / "vgg19.pth"
    with pytest.raises(UwedgeError, match="--perceptual-weight 0"):
        train_tiny("shallow-uwnet", data, out, perceptual_weight=None, vgg=vgg)
    assert not out.exists()
    torch.save(vgg19().state_dict(), vgg)
    trained = train_tiny("shallow-uwnet", data, out, perceptual_weight=None, vgg=vgg)
    plain = train_tiny("shallow-uwnet", data, tmp_path / "plain.pt")
    assert trained.losses["perceptual"] > 0
    assert out.read_bytes() != plain.out.read_bytes()
    torch.save(vgg19(seed=1).state_dict(), vgg)
    with pytest.raises(UwedgeError, match="--vgg was"):
        train_tiny("shallow-uwnet", data, out, perceptual_weight=None, vgg=vgg)


def test_mixed_precision_keeps_float32_weights(data, out):
    assert train_tiny("gan-rs", data, out, precision="bf16", epochs=1).precision == "bf16"
    assert torch.load(out)["model.1.weight"].dtype == torch.float32


@pytest.mark.parametrize(
    ("network", "options", "message"),
    [
        ("ganrs", {}, "gan-rs, shallow-uwnet"),
        ("gan-rs", {"size": "30x32"}, "multiples of 4"),
        ("gan-rs", {"epochs": 0}, "--epochs is 0"),
        ("gan-rs", {"learning_rate": float("nan")}, "--learning-rate is nan"),
        ("gan-rs", {"perceptual_weight": 1}, "no setting --perceptual-weight"),
        ("gan-rs", {"vgg": "vgg.pth"}, "no perceptual loss"),
        ("gan-rs", {"device": "cuda:99"}, "--device one of: cpu"),
        ("gan-rs", {"precision": "fp16"}, "needs a CUDA GPU"),
        ("gan-rs", {"start": "a.pt"}, "Leave out --width"),
        ("shallow-uwnet", {}, "holds no references"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(network, options, message, data, out):
    with pytest.raises(UwedgeError, match=message):
        train_tiny(network, data / "raw", out, **options)
    assert list(out.parent.iterdir()) == [data]


def test_the_command_trains_on_raw_frames_and_can_save_among_them(data, capsys):
    frames = data / "raw"
    (frames / "broken.jpg").write_bytes(b"not a picture")
    command = f"train gan-rs {FLAGS}", frames, "--out", frames / "g.pt"
    status, text, _ = run(capsys, *command)
    assert status == 0
    assert "7 raw pictures, with targets made by FRS" in text
    assert "broken.jpg cannot be read" in text
    assert "g.pt --size 32x32 --target cpu" in text
    result = json.loads(run(capsys, *command, "--json")[1])
    assert (result["training"], result["resumed_at"]) == (5, 10)
    raw, _, target = np.hsplit(cv2.imread(f"{result['folder']}/samples/epoch-002.jpg"), 3)
    assert target[..., 2].mean() > raw[..., 2].mean() + 30


def test_home_paths_are_understood(data, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(data)
    first = train_tiny("shallow-uwnet", "~/data/raw", "~/a.pt", reference="~/data/ref")
    assert first.out == tmp_path / "a.pt"
    with pytest.raises(UwedgeError, match="inputs are never overwritten"):
        train_tiny("shallow-uwnet", data, "~/a.pt", start="~/a.pt", overwrite=True)


def test_the_bar_gives_the_time_left(data, out, monkeypatch):
    shown = []
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: 60.0 * len(shown)))

    def progress(label, total):
        return nullcontext(shown.append if label == "Training" else lambda text: None)

    train_tiny("shallow-uwnet", data, out, progress=progress)
    # The fifth of ten steps ends four minutes in.
    assert shown[4].startswith("epoch 1 of 2, 0:04:00 left, MSE")


@pytest.mark.slow
def test_two_processes_train_as_one_with_twice_the_batch(data, tmp_path, out):
    # The U-Net has no dropout, and without the discriminator no picture affects another's loss.
    start = tmp_path / "start.pt"
    torch.save(UnetGenerator([4, 8, 8]).state_dict(), start)
    options = {"size": "32x32", "epochs": 2, "adversarial_weight": 0, "critic_weight": 0}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    torchrun = "torch.distributed.run --nproc-per-node 2 --rdzv-backend c10d"
    loopback = "--rdzv-endpoint 127.0.0.1:0 --local-addr 127.0.0.1"
    words = f"-m {torchrun} {loopback} -m uwedge train gan-rs --device cpu --json".split()
    done = subprocess.run(
        [sys.executable, *words, data, "--out", out, "--from", start, *flags],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["processes"], result["steps"]) == (2, 6)
    options |= {"start": start, "width": None, "depth": None}
    alone = train_tiny("gan-rs", data, tmp_path / "alone.pt", batch=2, **options)
    key = "model.model.0.weight"
    before, one, two = (torch.load(path)[key] for path in (start, alone.out, out))
    assert (one - two).abs().mean() < 0.01 * (one - before).abs().mean()
    with pytest.raises(UwedgeError, match="number of processes was 2"):
        train_tiny("gan-rs", data, out, **options)
