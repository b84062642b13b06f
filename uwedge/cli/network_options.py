"""The flags that say how to build and feed a network that uwedge does not recognise."""

import ast
from dataclasses import fields
from inspect import Parameter, signature
from typing import Any, Callable, Dict, List, Optional

import typer

from uwedge.core.errors import UwedgeError
from uwedge.core.network_options import NetworkOptions
from uwedge.core.options import flag


def option(metavar: str, text: str, *names: str) -> Any:
    """An option without a default here, so that a recipe's value can stand in for it."""
    return typer.Option(None, *names, metavar=metavar, help=text)


def with_network_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command that ends in `as_json, **network` one flag per field of `NetworkOptions`."""
    *own, as_json, _ = signature(command).parameters.values()
    for field in fields(NetworkOptions):
        repeats = field.name == "model_args"
        name = "--model-arg" if repeats else flag(field.name)
        own.append(
            Parameter(
                field.name,
                Parameter.POSITIONAL_OR_KEYWORD,
                default=option(field.metadata["metavar"], field.metadata["help"], name),
                annotation=Optional[List[str]] if repeats else Optional[str],
            )
        )
    # Typer reads a command's options from its signature.
    command.__dict__["__signature__"] = signature(command).replace(parameters=[*own, as_json])
    return command


def network_keywords(flags: Dict[str, Any]) -> Dict[str, Any]:
    """The values of those flags, as `export_bundle` and `distill` take them."""
    arguments = {}
    for pair in flags["model_args"] or ():
        name, equals, value = pair.partition("=")
        if not equals or not name.isidentifier():
            raise UwedgeError(f"--model-arg is {pair!r}. Give NAME=VALUE, such as width=64.")
        arguments[name] = _literal(value)
    return {**flags, "model_args": arguments or None, "output": _literal(flags["output"])}


def _literal(text: Optional[str]) -> Any:
    """A Python literal's value; any other text stays text."""
    if text is None:
        return None
    try:
        # As text, "false" would count as true.
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, text))
    except (SyntaxError, ValueError):
        return text
