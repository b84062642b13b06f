"""Wrapping a traced network so that it takes and returns RGB in 0..1, at any size."""

from typing import Any, Literal

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from uwedge.core.sizes import Size
from uwedge.networks.conventions import Conventions, Floats


def padding_mode(size: Size, padded: Size) -> Literal["reflect", "edge"]:
    """How to extend a frame to `padded`, named as both numpy and ONNX name it.

    Reflection keeps the statistics that norms and pooling see, but engines reflect only once.
    """
    return "reflect" if padded[0] < 2 * size[0] and padded[1] < 2 * size[1] else "edge"


class _Chain:
    """Nodes that each take the previous one's result and some constants."""

    def __init__(self, graph: onnx.GraphProto, scope: str, start: str) -> None:
        self._graph = graph
        self._scope = scope
        self.last = start
        self.nodes: list[onnx.NodeProto] = []

    def add(self, op: str, *constants: NDArray[Any], **attributes: Any) -> None:
        name = f"/{self._scope}/{op}"
        tensors = [numpy_helper.from_array(c, f"{name}_{i}") for i, c in enumerate(constants)]
        self._graph.initializer.extend(tensors)
        inputs = [self.last, *(tensor.name for tensor in tensors)]
        self.last = f"{name}_result"
        self.nodes.append(helper.make_node(op, inputs, [self.last], name, **attributes))

    def affine(self, gain: Floats, offset: Floats) -> None:
        if np.any(gain != 1):
            self.add("Mul", gain)
        if np.any(offset != 0):
            self.add("Add", offset)

    def reorder(self, channel_order: str) -> None:
        if channel_order == "bgr":
            self.add("Gather", _integers(2, 1, 0), axis=1)

    def finish(self, name: str) -> list[onnx.NodeProto]:
        link = helper.make_node("Identity", [self.last], [name], f"/{self._scope}/Identity")
        return [*self.nodes, link]


def _integers(*values: int) -> NDArray[np.int64]:
    return np.array(values, np.int64)


def _image(name: str, width: int, height: int) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, 3, height, width])


def _free_names(graph: onnx.GraphProto) -> None:
    """Rename any value of the network that is already called "frame" or "enhanced"."""
    renamed = {name: f"/network/{name}" for name in ("frame", "enhanced")}
    for node in graph.node:
        for names in (node.input, node.output):
            names[:] = [renamed.get(name, name) for name in names]
    for value in (*graph.input, *graph.output, *graph.value_info):
        value.name = renamed.get(value.name, value.name)


def wrap_graph(
    traced: onnx.ModelProto, conventions: Conventions, size: Size, padded: Size, scale: int
) -> onnx.ModelProto:
    """Put padding, cropping and the conventions around a network traced at size `padded`.

    The result maps "frame" [1,3,H,W] to "enhanced" [1,3,scale*H,scale*W], both RGB in 0..1.
    """
    model = onnx.ModelProto()
    model.CopyFrom(traced)
    graph = model.graph
    _free_names(graph)
    right, bottom = padded[0] - size[0], padded[1] - size[1]

    before = _Chain(graph, "to_network", "frame")
    if right or bottom:
        pads = _integers(0, 0, 0, 0, 0, 0, bottom, right)
        before.add("Pad", pads, mode=padding_mode(size, padded))
    before.reorder(conventions.channel_order)
    before.affine(*conventions.encoding())

    after = _Chain(graph, "from_network", graph.output[0].name)
    after.affine(*conventions.decoding())
    after.reorder(conventions.channel_order)
    if ends := {axis: -scale * extra for axis, extra in ((2, bottom), (3, right)) if extra}:
        starts = np.zeros(len(ends), np.int64)
        after.add("Slice", starts, _integers(*ends.values()), _integers(*ends))

    nodes = [*before.finish(graph.input[0].name), *graph.node, *after.finish("enhanced")]
    del graph.node[:], graph.input[:], graph.output[:]
    graph.node.extend(nodes)
    graph.input.append(_image("frame", *size))
    graph.output.append(_image("enhanced", scale * size[0], scale * size[1]))
    return model
