"""Which of a checkpoint's sets of weights is the enhancer."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch

from uwedge.core.errors import UwedgeError
from uwedge.networks.errors import printable
from uwedge.networks.formats.weights import Weights

# What trainers call the network, and what they keep beside it. Under any other name it may be
# one stage of a larger network, which alone would give a wrong output.
_NETWORK = re.compile(
    r"(ema_?)?(module|_orig_mod|model|net|network|(net_?)?g(en|enerator)?(_?[ab]{1,2})?|ema)(_ema)?",
    re.IGNORECASE,
)
_AUXILIARY = re.compile(
    r"(net_?)?d(_?[ab])?|disc.*|critic|.*(vgg|loss|lpips|percep|criterion|metric).*|n_averaged",
    re.IGNORECASE,
)
_AVERAGED = re.compile(r"(?<![a-z])ema(?![a-z])", re.IGNORECASE)


def candidates(path: Path, found: Sequence[Weights], key: str | None) -> list[Weights]:
    """The sets of weights that may be the network, or those under the `key` that the user gave."""
    if key is None:
        return [part for weights in found for part in _parts(weights)]
    chosen = []
    for weights in found:
        start = f"{weights.key}." if weights.key else ""
        if weights.key == key:
            chosen.append(weights)
        elif key.startswith(start) and (part := weights.under(key.removeprefix(start))).tensors:
            chosen.append(part)
    if not chosen:
        keys = {w.key for w in found} | {w.under(n).key for w in found for n in _children(w)}
        raise UwedgeError(
            f"{path} holds no weights under {key!r}. Give --weights-key one of: "
            f"{abridged(sorted(keys - {''}), 12)}."
        )
    return candidates(path, chosen, None)


def _children(weights: Weights) -> list[str]:
    return list(dict.fromkeys(key.partition(".")[0] for key in weights.tensors))


def _parts(weights: Weights) -> Iterator[Weights]:
    names = [name for name in _children(weights) if not _AUXILIARY.fullmatch(name)]
    if names not in (["module"], ["_orig_mod"]):
        yield weights
    if all(_NETWORK.fullmatch(name) for name in names):
        for name in names:
            yield from _parts(weights.under(name))


def choose(path: Path, fitting: Sequence[Weights]) -> Weights:
    """The one to use among sets that all fit: a moving average is preferred to plain weights."""
    averaged = [weights for weights in fitting if _AVERAGED.search(weights.key)]
    first, *others = averaged or fitting
    if all(_same(first, other) for other in others):
        return first
    raise UwedgeError(
        f"{path} holds several networks that fit. Add --weights-key with one of: "
        f"{abridged([weights.key for weights in fitting], 12)}."
    )


def _same(first: Weights, second: Weights) -> bool:
    a, b = first.state, second.state
    return a.keys() == b.keys() and all(torch.equal(a[key], b[key]) for key in a)


def abridged(entries: Sequence[str], most: int = 3) -> str:
    """The first few entries, and how many more there are."""
    rest = f"; and {len(entries) - most} more" if len(entries) > most else ""
    return printable("; ".join(entries[:most])) + rest
