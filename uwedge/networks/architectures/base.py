"""What every architecture file provides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from torch import Tensor, nn

from uwedge.runtime.manifest import PICTURE
from uwedge.runtime.teacher import Teacher

State = Mapping[str, Tensor]


@dataclass(frozen=True)
class ModelDescriptor:
    """A network with the sizes of one checkpoint, and the way its authors run it.

    Attributes:
        module: has the checkpoint's key names and shapes; its weights are not loaded yet.
        value_range: the values of black and white, for input and output. Channels are RGB.
        size: the default (width, height).
        multiple: width and height must be multiples of this.
        norm_stats: "image" where the authors never put their norms in eval mode.
        unused: prefixes of the keys that the output does not depend on.
        teacher: the network that a student imitates.
        output: what `module` returns, as `Manifest.output` names it.
    """

    module: nn.Module
    value_range: tuple[float, float] = (0.0, 1.0)
    size: tuple[int, int] = (256, 256)
    multiple: int = 1
    norm_stats: str | None = None
    unused: tuple[str, ...] = ()
    teacher: Teacher | None = None
    output: str = PICTURE

    @property
    def parameters(self) -> int:
        """The number of trained values that the output depends on."""
        named = self.module.named_parameters()
        return sum(tensor.numel() for key, tensor in named if not key.startswith(self.unused))


@dataclass(frozen=True)
class Architecture:
    """A family of networks.

    Attributes:
        keys: a checkpoint that holds all of these is taken to be of this family.
        describe: reads the sizes from the checkpoint's shapes.
        convert: rewrites a checkpoint in another layout to the one that `describe` reads.
    """

    name: str
    keys: tuple[str, ...]
    describe: Callable[[State], ModelDescriptor]
    convert: Callable[[State], State] | None = None


def count(state: State, pattern: str, start: int = 0) -> int:
    """How many consecutive numbers from `start` make `pattern.format(number)` a key."""
    number = start
    while pattern.format(number) in state:
        number += 1
    return number - start
