import cv2
import numpy as np
import pytest
import torch
from torch import nn

from tests.training.helpers import clear_frame, murky
from uwedge.metrics import underwater_index
from uwedge.training.algorithms.critic_target import index_map
from uwedge.training.algorithms.discriminator import Discriminator, Patches
from uwedge.training.algorithms.gan_rs import GanRsAlgorithm, dark_channel_loss
from uwedge.training.algorithms.generators import make_generator
from uwedge.training.data.loader import to_tensor
from uwedge.training.device import ComputeContext
from uwedge.training.distributed import DistributedContext
from uwedge.training.settings import resolve_settings

CPU = torch.device("cpu")


def algorithm(**options):
    torch.manual_seed(0)
    settings = resolve_settings("gan-rs", {"size": "32x32", "width": 4, "depth": 1} | options)
    return GanRsAlgorithm(
        make_generator(settings, None), settings, ComputeContext(CPU, DistributedContext(), "fp32")
    )


@pytest.mark.parametrize(
    ("size", "adversarial", "critic"),
    [
        ((256, 256), (30, 30), (6, 6)),
        ((512, 512), (62, 62), (14, 14)),
        ((100, 76), (7, 10), (7, 10)),
        ((16, 16), (6, 6), (6, 6)),
    ],
)
def test_the_maps_and_the_critics_target_have_the_right_size(size, adversarial, critic):
    discriminator, batch = Discriminator(size, 2), torch.rand(1, 3, *size[::-1])
    assert [result.shape[2:] for result in discriminator(batch, batch)] == [adversarial, critic]
    assert index_map(batch, discriminator.critic_patches).shape[2:] == critic


@pytest.mark.parametrize(("branch", "patches", "side"), [(0, Patches(3), 70), (1, Patches(5), 286)])
def test_each_cell_sees_the_papers_patch(branch, patches, side):
    torch.manual_seed(0)
    discriminator = Discriminator((512, 512), 2)
    for path, layer in list(discriminator.named_modules()):
        if isinstance(layer, nn.BatchNorm2d):  # Its statistics touch every pixel.
            discriminator.set_submodule(path, nn.Identity())
    batch = torch.rand(1, 3, 512, 512, requires_grad=True)
    discriminator(batch, batch)[branch][0, 0, 5, 5].backward()
    seen = batch.grad.abs().sum((0, 1, 2)).nonzero().flatten().tolist()
    start = 5 * patches.stride - patches.margin
    assert seen == list(range(start, start + side))
    assert patches.side == side


@pytest.mark.parametrize("spoil", [murky, lambda frame: frame, lambda frame: frame // 3])
def test_a_patch_that_covers_the_picture_has_the_pictures_index(spoil):
    frame = spoil(clear_frame(1, (96, 96)))
    cells = index_map(to_tensor(frame[None], CPU), Patches(5))
    assert cells.item() == pytest.approx(underwater_index(frame), rel=0.05)


def test_each_cell_has_the_index_of_its_own_patch():
    frame, patches = clear_frame(1, (128, 64)), Patches(2)
    frame[:, 64:] = murky(frame[:, 64:])
    # With black and white in each patch, it is stretched as the whole picture is.
    frame[::16, ::16], frame[8::16, 8::16] = 0, 255
    cells = index_map(to_tensor(frame[None], CPU), patches)[0, 0]
    for cell in np.ndindex(cells.shape):
        starts = (index * patches.stride - patches.margin for index in cell)
        patch = frame[tuple(slice(max(start, 0), start + patches.side) for start in starts)]
        assert cells[cell].item() == pytest.approx(underwater_index(patch.copy()), rel=0.06)


def test_a_black_picture_has_a_finite_index():
    assert index_map(torch.zeros(1, 3, 32, 32), Patches(2)).isfinite().all()


def test_the_dark_channel_loss_sees_only_each_pixels_weakest_channel():
    first, second = torch.tensor([[0.2, 0.9, 0.5], [0.7, 0.3, 1.0]]).view(2, 1, 3, 1, 1)
    assert dark_channel_loss(first, second).item() == pytest.approx(0.1)


def test_the_defaults_are_the_papers():
    settings = resolve_settings("gan-rs", {})
    weights = settings.adversarial_weight, settings.critic_weight, settings.dark_channel_weight
    assert (settings.size, settings.epochs, weights) == ((512, 512), 65, (1, 10, 30))
    rates = [algorithm().learning_rate(epoch / 65) for epoch in (0, 50, 57.5, 65)]
    assert rates == pytest.approx([2e-4, 2e-4, 1e-4, 0])


@pytest.mark.parametrize(("epoch", "counts"), [(29.9, False), (30, True)])
def test_the_critic_reaches_the_generator_from_epoch_30(epoch, counts):
    clear = cv2.resize(clear_frame(0), (32, 32))
    raw, target = to_tensor(np.stack([murky(clear), clear])[:, None], CPU)
    gan = algorithm(adversarial_weight=0, dark_channel_weight=0)
    first = {
        name: next(optimizer.module.parameters()) for name, optimizer in gan.optimizers.items()
    }
    before = {name: tensor.detach().clone() for name, tensor in first.items()}
    gan.step(raw, target, epoch / 65)
    moved = {name: not torch.equal(first[name], before[name]) for name in first}
    assert moved == {"generator": counts, "discriminator": True}


@pytest.mark.parametrize(
    ("warm_up", "fraction", "taught"), [(0.3, 0.1, 1), (0.3, 0.3, 0), (0, 0, 0)]
)
def test_only_the_warm_up_teaches_the_channels_that_are_not_the_darkest(warm_up, fraction, taught):
    def head_after_a_step(green):
        torch.manual_seed(0)
        gan = algorithm(adversarial_weight=0, critic_weight=0, warm_up=warm_up)
        target = torch.tensor([0.1, green, 0.5]).view(1, 3, 1, 1).expand(1, 3, 32, 32)
        gan.step(torch.rand(1, 3, 32, 32), target, fraction)
        return list(gan.optimizers["generator"].module.parameters())[-2]

    assert torch.equal(head_after_a_step(0.2), head_after_a_step(0.9)) != taught


def test_the_generator_normalises_each_picture_of_a_batch_alone():
    generator = algorithm().optimizers["generator"].module.eval()
    batch = torch.rand(2, 3, 32, 32) * torch.tensor([1, 0.2]).view(2, 1, 1, 1)
    assert torch.allclose(generator(batch)[:1], generator(batch[:1]), atol=1e-5)
