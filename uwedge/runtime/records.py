"""Reading JSON into frozen dataclasses, with every type checked."""

import math
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, Type, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")


def from_json(kind: Type[T], value: object) -> T:
    """Build the dataclass `kind`, passing over unknown keys; `ValueError` names a bad field."""
    return cast(T, _convert(kind, value, kind.__name__.lower()))


def _convert(kind: Any, value: object, where: str) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return value
    if origin is Union:
        return None if value is None else _convert(arguments[0], value, where)
    if origin is tuple and isinstance(value, list):
        kinds = arguments[:1] * len(value) if arguments[-1] is Ellipsis else arguments
        if len(kinds) == len(value):
            return tuple(_convert(k, value[i], f"{where}[{i}]") for i, k in enumerate(kinds))
    elif origin is dict and isinstance(value, dict):
        return {key: _convert(arguments[1], item, f"{where}.{key}") for key, item in value.items()}
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        found = {}
        for field in fields(kind):
            if field.name in value:
                found[field.name] = _convert(field.type, value[field.name], f"{where}.{field.name}")
            elif field.default is MISSING and field.default_factory is MISSING:
                raise ValueError(f"{where}.{field.name} is missing")
        return kind(**found)
    elif kind is float:
        if isinstance(value, (int, float)) and math.isfinite(value):
            return float(value)
    elif type(value) is kind:
        return value
    raise ValueError(f"{where} cannot be {value!r:.40}")
