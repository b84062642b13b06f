"""`if` on pixel values, for tracing, which would silently keep only the example's side.

Every side is traced, and `torch.where` chooses among their results. Export later computes once
what they have in common.
"""

import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves
from torch.utils.weak import WeakIdKeyDictionary

from uwedge.core.errors import UwedgeError

_MOST_RESULTS = 16
_SIZES = ("size", "numel", "nelement")
"""While tracing these return tensors, which say nothing of the pixels."""
_ALARMS = ("isnan", "isinf", "isfinite")
"""What a test of these guards is debugging code, which must not be run."""


def every_branch(function: Callable[[Tensor], Tensor], image: Tensor) -> Tensor:
    """`function(image)`, as operations that hold for other images too."""
    results = 0

    def follow(forced: list[bool]) -> Tensor:
        nonlocal results
        with _Decisions(image.clone(), forced) as decisions:
            result = function(decisions.image)
        results += 1
        if results > _MOST_RESULTS:
            return result
        for index in reversed(range(len(forced), len(decisions.taken))):
            condition, taken = decisions.conditions[index], decisions.taken[index]
            # A side that raises is an assertion, and one of another shape cannot be the picture.
            with suppress(Exception, SystemExit), redirect_stdout(io.StringIO()):
                other = follow([*decisions.taken[:index], not taken])
                sides = (result, other) if taken else (other, result)
                result = torch.where(condition.bool().reshape(1), *sides)
        return result

    merged = follow([])
    if results > _MOST_RESULTS:
        raise UwedgeError(
            f"The network's forward() takes over {_MOST_RESULTS} different paths, by `if` or "
            "`while` on pixel values. Write those steps with torch.where."
        )
    return merged


class _Decisions(TorchFunctionMode):
    """Records each test of a value computed from `image`, and answers the first as `forced`."""

    def __init__(self, image: Tensor, forced: Sequence[bool]) -> None:
        self.image, self._forced = image, forced
        self.conditions: list[Tensor] = []
        self.taken: list[bool] = []
        self._computed: Any = WeakIdKeyDictionary({image: True})

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        operands = (x for x in tree_leaves((args, kwargs)) if isinstance(x, Tensor))
        if func.__name__ in (*_SIZES, *_ALARMS) or not any(x in self._computed for x in operands):
            return result
        if func is Tensor.__bool__:
            step = len(self.taken)
            self.conditions.append(args[0].clone())
            self.taken.append(self._forced[step] if step < len(self._forced) else result)
            return self.taken[-1]
        written = args[0] if func is Tensor.__setitem__ else result
        if not isinstance(written, torch.Size):
            self._computed.update({x: True for x in tree_leaves(written) if isinstance(x, Tensor)})
        return result
