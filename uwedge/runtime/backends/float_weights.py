"""Rewrites an ONNX file's int8 weights as float weights followed by QuantizeLinear.

TensorRT 8.5 and 8.6 may refuse an int8 constant before a DequantizeLinear, whereas every version
takes float, Q, DQ and folds the Q while it builds. The vehicle has no onnx package, so this edits
the protobuf fields themselves.
"""

from __future__ import annotations

from typing import Iterator, List, Tuple, Union

import numpy as np

# Field numbers and tensor types, from onnx.proto.
_GRAPH = 7
_NODE, _INITIALIZER = 1, 5
_INPUT, _OUTPUT, _NODE_NAME, _OP_TYPE, _ATTRIBUTE = 1, 2, 3, 4, 5
_DIMS, _DATA_TYPE, _TENSOR_NAME, _RAW_DATA = 1, 2, 8, 9
_FLOAT, _INT8 = 1, 3
# Protobuf's wire types. ONNX uses the others only inside attributes, which are copied whole.
_VARINT, _BYTES = 0, 2

_Message = List[Tuple[int, Union[int, bytes]]]


def with_float_weights(model: bytes) -> bytes:
    """The same function, bit for bit, as `model`: an export's file, with weight scales on axis 0.

    Raises ValueError if it is not such a file.
    """
    try:
        fields = _decode(model)
        return _encode([(n, _rewrite(v) if n == _GRAPH else v) for n, v in fields])
    except (IndexError, KeyError) as error:
        raise ValueError("it is not an ONNX file written by uwedge") from error


def _rewrite(encoded: int | bytes) -> bytes:
    graph = _decode(encoded)
    tensors = {_strings(t, _TENSOR_NAME)[0]: t for t in map(_decode, _strings(graph, _INITIALIZER))}
    result: _Message = []
    for number, value in graph:
        node = _decode(value) if number == _NODE else []
        if _strings(node, _OP_TYPE) == [b"DequantizeLinear"]:
            name, *grid = _strings(node, _INPUT)
            if (_DATA_TYPE, _INT8) in tensors.get(name, []):
                floats = name + b"/float"
                tensors[floats] = _dequantized(floats, tensors.pop(name), tensors[grid[0]])
                quantize: _Message = [(_INPUT, each) for each in (floats, *grid)]
                quantize += [(_OUTPUT, name), (_NODE_NAME, name + b"/quantize")]
                quantize += [(_OP_TYPE, b"QuantizeLinear")]
                quantize += [(_ATTRIBUTE, each) for each in _strings(node, _ATTRIBUTE)]
                result.append((_NODE, _encode(quantize)))
        if number != _INITIALIZER:
            result.append((number, value))
    return _encode(result + [(_INITIALIZER, _encode(tensor)) for tensor in tensors.values()])


def _dequantized(name: bytes, integers: _Message, scales: _Message) -> _Message:
    steps = np.frombuffer(_strings(scales, _RAW_DATA)[0], "<f4")
    rows = np.frombuffer(_strings(integers, _RAW_DATA)[0], np.int8).reshape(len(steps), -1)
    data = (rows * steps[:, None]).astype("<f4").tobytes()
    dims = [field for field in integers if field[0] == _DIMS]
    return [*dims, (_DATA_TYPE, _FLOAT), (_TENSOR_NAME, name), (_RAW_DATA, data)]


def _strings(message: _Message, number: int) -> list[bytes]:
    return [value for n, value in message if n == number and isinstance(value, bytes)]


def _decode(data: int | bytes) -> _Message:
    if isinstance(data, int):
        raise ValueError("a number stands where ONNX has a message")
    fields: _Message = []
    at = 0
    while at < len(data):
        key, at = _read_varint(data, at)
        value, at = _read_varint(data, at)
        if key & 7 == _VARINT:
            fields.append((key >> 3, value))
        elif key & 7 == _BYTES and at + value <= len(data):
            fields.append((key >> 3, data[at : at + value]))
            at += value
        else:
            raise ValueError("it is cut short, or is not an ONNX file")
    return fields


def _encode(message: _Message) -> bytes:
    parts = []
    for number, value in message:
        if isinstance(value, int):
            parts.append(bytes([*_varint(number << 3 | _VARINT), *_varint(value)]))
        else:
            parts += [bytes([*_varint(number << 3 | _BYTES), *_varint(len(value))]), value]
    return b"".join(parts)


def _read_varint(data: bytes, at: int) -> tuple[int, int]:
    """The number at `at`, and where the next field starts."""
    value = shift = 0
    while data[at] & 0x80:
        value, shift, at = value | (data[at] & 0x7F) << shift, shift + 7, at + 1
    return value | data[at] << shift, at + 1


def _varint(value: int) -> Iterator[int]:
    while value > 0x7F:
        yield value & 0x7F | 0x80
        value >>= 7
    yield value
