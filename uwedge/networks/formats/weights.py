"""Finding the sets of weights in whatever was saved."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from torch import Tensor

from uwedge.networks.formats.torch_file import as_tensor
from uwedge.networks.formats.unpickling import attributes, items, kind

_WRAPPERS = ("module", "_orig_mod")
# The profiler thop leaves these in every layer that it has counted.
_COUNTERS = ("total_ops", "total_params")


@dataclass(frozen=True)
class SavedLayer:
    """What a file says of a layer. A state dict gives no more than that it exists."""

    kind: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Weights:
    """One state dict.

    Attributes:
        key: where in the checkpoint it lies, dotted; "" for the whole file.
        layers: by path, the layers of the module that it came from, where the file records them.
    """

    key: str
    tensors: Mapping[str, Tensor]
    layers: Mapping[str, SavedLayer] = field(default_factory=dict)

    @property
    def state(self) -> dict[str, Tensor]:
        """The tensors by their `unwrapped` names."""
        return {unwrapped(key): tensor for key, tensor in self.tensors.items()}

    def under(self, name: str) -> "Weights":
        """The part that belongs to the child module `name`."""

        def strip(named: Mapping[str, Any]) -> dict[str, Any]:
            prefix = f"{name}."
            return {k.removeprefix(prefix): v for k, v in named.items() if k.startswith(prefix)}

        return Weights(join(self.key, name), strip(self.tensors), strip(self.layers))


def join(path: str, name: object) -> str:
    """The dotted path of `name` inside `path`."""
    return f"{path}.{name}" if path else str(name)


def unwrapped(path: str) -> str:
    """`path` without the levels that DataParallel and torch.compile add."""
    return ".".join(part for part in path.split(".") if part not in _WRAPPERS)


def find_weights(saved: Any) -> list[Weights]:
    """Every state dict and pickled module in a recorded object, except optimizer state."""
    return [weights for weights in _search(saved, "", set()) if weights.tensors]


def _search(value: Any, key: str, seen: set[int]) -> Iterator[Weights]:
    if id(value) in seen or as_tensor(value) is not None:
        return
    seen.add(id(value))
    if "_modules" in attributes(value):
        yield _from_module(value, key)
        return
    children = {**attributes(value), **items(value)}
    if "param_groups" in children:
        return
    named = {name: child for name, child in children.items() if isinstance(name, str)}
    layers = {path: SavedLayer() for path in items(children.pop("_metadata", None))}
    yield Weights(key, _tensors(named), layers)
    for name, child in children.items():
        if isinstance(name, str | int):
            yield from _search(child, join(key, name), seen)


def _tensors(named: Mapping[str, Any]) -> dict[str, Tensor]:
    kept = (name for name in named if not name.endswith(_COUNTERS))
    return {name: tensor for name in kept if (tensor := as_tensor(named[name])) is not None}


def _from_module(root: Any, key: str) -> Weights:
    values: dict[str, Any] = {}
    layers: dict[str, SavedLayer] = {}

    def visit(module: Any, path: str) -> None:
        fields = attributes(module)
        layers[path] = SavedLayer(kind(module), fields)
        transient = fields.get("_non_persistent_buffers_set", ())
        if kind(transient):  # Pickle protocol 2 writes a set as a call with a list.
            transient = transient.args[0]
        own = {**items(fields.get("_parameters")), **items(fields.get("_buffers"))}
        values.update({join(path, name): own[name] for name in own if name not in transient})
        for name, child in items(fields.get("_modules")).items():
            if child is not None:
                visit(child, join(path, name))

    visit(root, "")
    return Weights(key, _tensors(values), layers)
