"""The options that say how to build and feed a network that uwedge does not recognise."""

import ast
from typing import Any, Dict, List, Optional

import typer

from uwedge.core.errors import UwedgeError


def option(metavar: str, text: str) -> Any:
    """An option without a default here, so that a recipe's value can stand in for it."""
    return typer.Option(None, metavar=metavar, help=text)


MODEL = typer.Option(
    None, "--model", metavar="FILE.py:Class", help="The definition of an unrecognised network."
)
MODEL_ARG = option("NAME=VALUE", "An argument of that class; repeatable.")
WEIGHTS_KEY = option("KEY", "Which weights, where the file holds several.")
INPUT_RANGE = option("LOW,HIGH", "Its black and white, such as 0,1 or -1,1.")
OUTPUT_RANGE = option("LOW,HIGH", "Default: the input range.")
CHANNEL_ORDER = option("ORDER", "The network's: rgb (the default) or bgr.")
MEAN = option("A,B,C", "Subtracted from the input, per channel.")
STD = option("A,B,C", "Then divides the input, per channel.")
OUTPUT = option("INDEX|NAME", "Which of several outputs is the picture.")
NORM_STATS = option(
    "KIND", "Normalise by each frame's statistics (image) or the stored ones (running)."
)


def model_arguments(pairs: Optional[List[str]]) -> Optional[Dict[str, Any]]:
    """The values of `--model-arg`, by name."""
    arguments = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals or not name.isidentifier():
            raise UwedgeError(f"--model-arg is {pair!r}. Give NAME=VALUE, such as width=64.")
        arguments[name] = literal(value)
    return arguments or None


def literal(text: Optional[str]) -> Any:
    """A Python literal's value; any other text stays text."""
    if text is None:
        return None
    try:
        # As text, "false" would count as true.
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, text))
    except (SyntaxError, ValueError):
        return text
