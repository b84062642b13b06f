"""Building a network from the user's own Python file. This is the only code that loading runs."""

import ast
import importlib
import inspect
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

from torch import nn

from uwedge.core.errors import UwedgeError
from uwedge.networks.errors import wrap_errors

_PACKAGE = "_uwedge_model"
_DEPTH = 3  # How many folders above the file's own its imports may start.


def build_model(model: str, arguments: Mapping[str, Any]) -> nn.Module:
    """Call `path/to/file.py:Class` with keyword `arguments`. A factory function does as well."""
    location, _, name = model.rpartition(":")
    if not location.endswith(".py") or not name.isidentifier():
        raise UwedgeError(f"--model is {model!r}. Give path/to/file.py:Class.")
    file = Path(location).expanduser().absolute()
    if not file.is_file():
        raise UwedgeError(f"--model names {file}, which does not exist. Give the network's file.")
    advice = "Install what it imports, or copy the network's classes to a file of their own."
    with wrap_errors(f"Importing {file} failed", advice), _imported(file) as names:
        if not callable(names.get(name)):
            classes = [k for k, v in names.items() if type(v) is type and issubclass(v, nn.Module)]
            raise UwedgeError(f"{file} has no {name}. Its networks are: {', '.join(classes)}.")
        usage = f"Give each argument of {name}{inspect.signature(names[name])} as --model-arg."
        with wrap_errors(f"Building {name} failed", usage):
            module = names[name](**arguments)
    if not isinstance(module, nn.Module):
        raise UwedgeError(f"{name} returned {type(module).__name__}. Name a torch.nn.Module.")
    return module


@contextmanager
def _imported(file: Path) -> Iterator[dict[str, Any]]:
    """The file's names. While they are in use, it can import its neighbours in any usual way."""
    folders = list(file.parents)[: _DEPTH + 1]
    roots = _import_roots(file, folders)
    before = set(sys.modules)
    saved = sys.path, sys.argv, sys.dont_write_bytecode
    # Research code often parses the command line and prints as it is imported.
    sys.path, sys.argv, sys.dont_write_bytecode = [*map(str, roots), *sys.path], [str(file)], True
    try:
        # Bare packages serve relative imports without running an __init__.py that may need the
        # whole training environment.
        package = ""
        for folder in reversed(folders):
            package = f"{package}.{_PACKAGE}".lstrip(".")
            sys.modules[package] = module_from_spec(ModuleSpec(package, None, is_package=True))
            sys.modules[package].__path__ = [str(folder)]
        importlib.invalidate_caches()
        with redirect_stdout(sys.stderr):
            yield vars(importlib.import_module(f"{package}.{file.stem}"))
    finally:
        # Another repository's `utils` or `model` must not find this one's.
        for name in set(sys.modules) - before:
            top = name.partition(".")[0]
            if top == _PACKAGE or (top not in before and any(_holds(r, top) for r in roots)):
                del sys.modules[name]
        sys.path, sys.argv, sys.dont_write_bytecode = saved


def _import_roots(file: Path, folders: list[Path]) -> list[Path]:
    """The folders that the file's absolute imports start from.

    Where net/net.py imports net.layers, its own folder is left out: there, `net` is the file.
    """
    imported = []
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            imported.append(node.module)
    local = [name for name in imported if name.partition(".")[0] not in sys.modules]
    roots = {next((f for f in folders if _holds(f, name)), None) for name in local}
    if not (file.parent / f"{file.parent.name}.py").exists() or roots <= {None}:
        roots.add(file.parent)
    return [folder for folder in reversed(folders) if folder in roots]


def _holds(folder: Path, module: str) -> bool:
    path = folder.joinpath(*module.split("."))
    return path.with_name(f"{path.name}.py").is_file() or any(path.glob("*.py"))
