"""ONNX files as a source."""

import onnx
import onnx.parser
import pytest
import torch
from torch import nn

from tests.networks.helpers import (
    Function,
    assert_computes,
    assert_graph_matches,
    assert_same,
    load,
    make_frame,
    plain,
)
from tests.networks.operations import on_every_target
from uwedge.core.errors import UwedgeError
from uwedge.networks import describe_checkpoint

pytestmark = pytest.mark.filterwarnings("ignore")


def exported(module, folder, example=None, **options):
    example = torch.ones(1, 3, 32, 48) if example is None else example
    torch.onnx.export(module, (example,), folder / "net.onnx", **{"dynamo": False, **options})
    return folder / "net.onnx"


def written(folder, opset, body, signature="(float[1,3,32,48] x) => (float[1,3,32,48] y)"):
    text = f'<ir_version: 10, opset_import: ["": {opset}]> net {signature} {{ {body} }}'
    onnx.save(onnx.parser.parse_model(text), folder / "net.onnx")
    return folder / "net.onnx"


@pytest.mark.parametrize("opset", [9, 10, 11, 13, 17, 18, 20])
def test_any_opset(opset, tmp_path):
    module = plain(
        nn.ReflectionPad2d(1),
        nn.Conv2d(4, 4, 3, stride=2),
        nn.GELU(),
        nn.Upsample(scale_factor=2),
        Function(lambda x: x * x.mean(1, keepdim=True).clamp(-0.5, 0.5)),
    )
    network = load(exported(module, tmp_path, opset_version=opset))
    assert (network.size, network.multiple, network.fixed_size) == ((48, 32), 2, False)
    assert_computes(network, module, (20, 24))
    assert_graph_matches(network, (21, 23))


@pytest.mark.parametrize(
    ("opset", "body"),
    [
        (18, "a, b = Split<axis=1, num_outputs=2>(x)  y = Concat<axis=1>(b, a)"),
        (22, "m = Mish(x)  s = ReduceMax(m)  y = Div(m, s)"),
        (21, 'g = Gelu<approximate="tanh">(x)  y = Cast<to=1, saturate=1>(g)'),
        (10, 's = Constant<value=float[4] {1, 1, 2, 2}>()  y = Resize<mode="linear">(x, s)'),
    ],
)
def test_operators_that_changed_between_opsets(opset, body, tmp_path):
    assert_graph_matches(load(written(tmp_path, opset, body)), (48, 32))


def test_what_opset_17_cannot_express_is_named(tmp_path):
    body = """a = Constant<value=int64[1] {0}>()
              volume = Unsqueeze(x, a)
              grid = Transpose<perm=[0, 1, 3, 4, 2]>(volume)
              one = GridSample(volume, grid)
              kept = Squeeze(one, a)
              y = Mul(kept, x)"""
    with pytest.raises(UwedgeError, match=r"GridSample.*third axis.*--model"):
        load(written(tmp_path, 20, body)).to_onnx((48, 32))


_HALF = "s = Constant<value=float[2] {0.5, 0.25}>()  n = Constant<value=int64[2] {32, 48}>()"
_PADS = "p = Constant<value=int64[4] {3, -1, -3, 1}>()  a = Constant<value=int64[2] {3, -2}>()"
NEWER = {
    "antialias": f"""{_HALF}
        small = Resize<mode="linear", antialias=1, axes=[2, 3]>(x, , s)
        y = Resize<mode="cubic", antialias=1, axes=[2, 3]>(small, , , n)""",
    "resize axes": f"""{_HALF}
        small = Resize<mode="linear", axes=[3, 2]>(x, , s)
        y = Resize<mode="linear", axes=[2, 3]>(small, , , n)""",
    "pad axes": f"{_PADS}  y = Pad(x, p, , a)",
    "wrap": """p = Constant<value=int64[8] {0, 0, 1, 2, 0, 0, 1, 0}>()
        w = Pad<mode="wrap">(x, p)
        y = AveragePool<kernel_shape=[3, 3], dilations=[1, 1]>(w)""",
    "warp": """t = Constant<value=float[1,2,3] {0.9, 0.1, 0, 0, 0.8, 0.1}>()
        n = Shape(x)  grid = AffineGrid(t, n)  y = GridSample<mode="linear">(x, grid)""",
    "fold": """c = Constant<value=int64[3] {1, 12, 384}>()  rows = Reshape(x, c)
        n = Constant<value=int64[2] {32, 48}>()  k = Constant<value=int64[2] {2, 2}>()
        y = Col2Im<strides=[2, 2]>(rows, n, k)""",
    "any": """h = Constant<value=float {0.6}>()  a = Constant<value=int64[1] {1}>()
        over = Greater(x, h)  any = ReduceMax<noop_with_empty_axes=1>(over, a)
        y = Where(any, x, h)""",
    "fourier": """a = Constant<value=int64[1] {-1}>()  z = Unsqueeze(x, a)
        down = Constant<value=int64 {2}>()  first = DFT(z, , down)  second = DFT<inverse=1>(first)
        size = ReduceL2<keepdims=0>(second, a)  y = Tanh(size)""",
    "channel assignment": """i = Constant<value=int64[1] {1}>()  part = Gather<axis=1>(x, i)
        n = Shape(part)  places = Expand(i, n)  root = Sqrt(part)
        y = ScatterElements<axis=1>(x, places, root)""",
}


@pytest.mark.parametrize("name", NEWER)
def test_what_newer_opsets_added_runs_on_every_target(name, tmp_path):
    network, frame = load(written(tmp_path, 20, NEWER[name])), make_frame()
    for result in on_every_target(network, frame)[1].values():
        assert_same(result, network.run(frame))


@pytest.mark.slow
@pytest.mark.parametrize("opset", [18, 20])
def test_a_file_from_the_torch_export_exporter(opset, tmp_path):
    def filtered(x):
        spectrum = torch.fft.rfft2(x, norm="ortho")
        return torch.fft.irfft2(spectrum * spectrum.abs().sigmoid(), norm="ortho")

    module = plain(
        nn.Conv2d(4, 4, 3, padding="same", dilation=2, padding_mode="circular"),
        nn.AvgPool2d(2),
        nn.GELU(),
        Function(filtered),
        nn.GroupNorm(2, 4),
        nn.Upsample(scale_factor=2, mode="bilinear"),
    )
    network = load(exported(module, tmp_path, dynamo=True, opset_version=opset))
    assert_computes(network, module)
    for result in on_every_target(network, make_frame())[1].values():
        assert_same(result, network.run(make_frame()))


def test_dynamic_sizes_clashing_names_and_separate_weights(tmp_path):
    module, axes = plain(), {"frame": {0: "n", 2: "h", 3: "w"}}
    path = exported(
        module, tmp_path, input_names=["frame"], output_names=["enhanced"], dynamic_axes=axes
    )
    onnx.save(onnx.load(path), path, save_as_external_data=True, location="w", size_threshold=0)
    network = load(path)
    assert (network.size, network.parameters) == ((256, 256), 223)
    assert describe_checkpoint(path).parameters == 223
    assert_computes(network, module)
    (tmp_path / "w").unlink()
    with pytest.raises(UwedgeError, match="another file"):
        load(path)


def test_a_size_built_into_the_graph_is_kept(tmp_path):
    module = plain(Function(lambda x: x.reshape(1, 4, 32, 48)))
    network = load(exported(module, tmp_path))
    assert (network.size, network.fixed_size) == ((48, 32), True)
    assert_computes(network, module)


def test_a_window_of_the_whole_image_fixes_the_size(tmp_path):
    body = "m = AveragePool<kernel_shape=[64, 64], strides=[64, 64]>(x)  y = Mul(x, m)"
    signature = "(float[1,3,64,64] x) => (float[1,3,64,64] y)"
    assert load(written(tmp_path, 17, body, signature)).fixed_size


def test_half_precision(tmp_path):
    path = exported(plain().half(), tmp_path, torch.ones(1, 3, 32, 48).half())
    assert_computes(load(path), plain())


def test_channels_last(tmp_path):
    module = plain()
    keras = nn.Sequential(
        Function(lambda x: x.permute(0, 3, 1, 2)), module, Function(lambda x: x.permute(0, 2, 3, 1))
    )
    assert_computes(load(exported(keras, tmp_path, torch.ones(1, 32, 48, 3))), module)


def test_the_picture_is_chosen_by_name(tmp_path):
    signature = "(float[1,3,32,48] x) => (float[1,3,32,48] y, float[1,3,32,48] z)"
    path = written(tmp_path, 17, "y = Sqrt(x)  z = Mul(x, x)", signature)
    assert_computes(load(path, output="z"), torch.square)
    assert_computes(load(path, output=0), torch.sqrt)


def test_unusable_files_are_explained(tmp_path):
    two = "(float[1,3,8,8] x, float[1,3,8,8] depth) => (float[1,3,8,8] y)"
    with pytest.raises(UwedgeError, match="one float input"):
        load(written(tmp_path, 17, "y = Add(x, depth)", two))
    body = "s = Constant<value=float {0.1}>()  q = QuantizeLinear(x, s)  y = DequantizeLinear(q, s)"
    with pytest.raises(UwedgeError, match="already quantized"):
        load(written(tmp_path, 17, body))
    path = exported(plain(), tmp_path)
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(UwedgeError, match="truncated"):
        load(path)


def test_same_padding_with_dilation(tmp_path):
    module = plain(nn.Conv2d(4, 4, (3, 2), padding="same", dilation=3))
    assert_computes(load(exported(module, tmp_path)), module)
