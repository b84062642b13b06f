"""Safe unpickling: the calls in a pickle are recorded, and never made.

A pickle is a program that imports names and calls them. Here every name, torch's own included,
resolves to a fresh `Placeholder` class, so there is no list of trusted names to get wrong. Tensors
are rebuilt afterwards from what was recorded.
"""

import pickle
from collections.abc import Callable, Iterable
from typing import IO, Any


class Placeholder:
    """Stands in for an object and keeps what the pickle would have built it from.

    Attributes:
        origin: the dotted name of the class or function.
        args: what it would have been called with.
        state: what would have been restored into it; for most objects, their attributes.
        entries: its items, if it was a mapping or a list.
    """

    origin = ""
    args: tuple[Any, ...]
    state: Any
    entries: dict[Any, Any]

    def __new__(cls, *args: Any, **_: Any) -> Any:
        # dill and cloudpickle build classes by calls, so `cls` may itself be a recorded object.
        self: Any = object.__new__(cls if isinstance(cls, type) else Placeholder)
        self.args, self.state, self.entries = args, None, {}
        return self

    def __call__(self, *args: Any) -> Any:
        return Placeholder(*args)

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def __setitem__(self, key: Any, value: Any) -> None:
        self.entries[key] = value

    def append(self, value: Any) -> None:
        self.entries[len(self.entries)] = value

    def extend(self, values: Iterable[Any]) -> None:
        for value in values:
            self.append(value)


# The pure-Python unpickler, because the C one allocates whatever a damaged memo index asks for.
class _Recorder(pickle._Unpickler):
    def find_class(self, module: str, name: str) -> type[Placeholder]:
        return type("Placeholder", (Placeholder,), {"origin": f"{module}.{name}"})


def record(file: IO[bytes], persistent: Callable[[Any], Any] = Placeholder) -> Any:
    """Read the next pickle of `file`. `persistent` resolves its references to outside data."""
    recorder = _Recorder(file, encoding="latin1")
    recorder.persistent_load = persistent  # type: ignore[method-assign,assignment]
    return recorder.load()


def kind(value: Any) -> str:
    """The bare name of the class or function that `value` stands in for; "" for plain data."""
    return value.origin.rpartition(".")[2] if isinstance(value, Placeholder) else ""


def attributes(value: Any) -> dict[Any, Any]:
    """The attributes of a recorded object; empty for plain data."""
    return value.state if isinstance(value, Placeholder) and isinstance(value.state, dict) else {}


def items(value: Any) -> dict[Any, Any]:
    """What a container holds, by key or position; empty for anything else."""
    if isinstance(value, dict):
        return value
    if isinstance(value, list | tuple):
        return dict(enumerate(value))
    if kind(value) == "OrderedDict" and value.args:  # Python 2 passed the pairs as an argument.
        return dict(value.args[0])
    return value.entries if isinstance(value, Placeholder) else {}
