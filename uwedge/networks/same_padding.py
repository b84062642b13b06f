"""`padding="same"` on a dilated convolution, which onnxruntime refuses to run."""

import onnx
from onnx import helper


def write_out_same_padding(graph: onnx.GraphProto) -> None:
    """Give `pads` in place of `auto_pad` to each convolution of stride 1, where no size matters."""
    for node in graph.node:
        given = {a.name: helper.get_attribute_value(a) for a in node.attribute}
        mode, kernel = given.get("auto_pad", b""), given.get("kernel_shape")
        if node.op_type != "Conv" or not mode.startswith(b"SAME") or not kernel:
            continue
        if max(given.get("strides", [1])) > 1:
            continue
        dilations = given.get("dilations", [1] * len(kernel))
        totals = [(side - 1) * step for side, step in zip(kernel, dilations, strict=True)]
        before = [(total + (mode == b"SAME_LOWER")) // 2 for total in totals]
        after = [total - first for total, first in zip(totals, before, strict=True)]
        kept = [a for a in node.attribute if a.name != "auto_pad"]
        del node.attribute[:]
        node.attribute.extend([*kept, helper.make_attribute("pads", before + after)])
