"""Water-Net's copies of a frame, against numpy and OpenCV."""

import cv2
import numpy as np
import pytest
import torch

from tests.networks.helpers import assert_same, load, make_frame, saved, seeded
from tests.networks.operations import on_every_target
from uwedge.core.errors import UwedgeError
from uwedge.core.psnr import psnr
from uwedge.networks import load_network
from uwedge.networks.architectures import waternet_inputs
from uwedge.networks.architectures.waternet import WaterNet


def made(make, rgb):
    result = make(torch.tensor(rgb).permute(2, 0, 1)[None].float())
    assert result.isfinite().all()
    return result[0].permute(1, 2, 0).byte().numpy()


@pytest.fixture(params=[(64, 48), (101, 64), (640, 400)])
def rgb(request):
    return (make_frame(request.param) * (0.3, 0.9, 0.7)).astype(np.uint8)


def test_white_balance_clips_a_weak_channel_more(rgb):
    means, result = rgb.mean((0, 1)), made(waternet_inputs.white_balanced, rgb)
    for channel, share in enumerate(0.005 * means.max() / means):
        ends = np.quantile(rgb[..., channel], [share, 1 - share])
        assert_same(result[..., channel], np.interp(rgb[..., channel], ends, [0, 255]).astype(int))


def test_equalisation_is_opencvs(rgb):
    lab = cv2.cvtColor(rgb, cv2.COLOR_RGB2LAB)
    lab[..., 0] = cv2.createCLAHE(0.1, (8, 8)).apply(lab[..., 0].copy())
    assert psnr(made(waternet_inputs.equalised, rgb), cv2.cvtColor(lab, cv2.COLOR_LAB2RGB)) > 54


def test_gamma_is_exact():
    rgb = np.arange(256, dtype=np.uint8).reshape(16, 16, 1).repeat(3, 2)
    expected = (255 * (rgb / 255) ** 0.7).astype(np.uint8)
    np.testing.assert_array_equal(made(waternet_inputs.brightened, rgb), expected)


@pytest.mark.parametrize("colour", [(0, 0, 0), (0, 90, 120), (255, 255, 255)])
def test_a_flat_frame_stays_flat(colour):
    for make in waternet_inputs.COPIES:
        assert not made(make, np.full((32, 32, 3), colour, np.uint8)).std((0, 1)).any()


@pytest.mark.slow
def test_the_copies_are_made_on_every_target(tmp_path):
    module = seeded(lambda: WaterNet([4] * 7, [4, 4]))
    for refiner in (module.wb_refiner, module.ce_refiner, module.gc_refiner):
        refiner.conv3.weight.data.abs_()
    network, frame = load_network(saved(module.state_dict(), tmp_path)), make_frame((44, 32))
    for result in on_every_target(network, frame)[1].values():
        assert_same(result, network.run(frame))


def test_a_definition_that_takes_the_copies_is_not_needed(tmp_path):
    (tmp_path / "net.py").write_text(
        "from uwedge.networks.architectures.waternet import WaterNet\n"
        "class Net(WaterNet):\n"
        "    def forward(self, x, wb, ce, gc): ...\n"
    )
    with pytest.raises(UwedgeError, match=r"holds WaterNet.*Leave out --model"):
        load(saved(WaterNet().state_dict(), tmp_path), model=f"{tmp_path}/net.py:Net")
