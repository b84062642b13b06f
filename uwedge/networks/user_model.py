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
from types import ModuleType
from typing import Any
from unittest.mock import patch

from torch import nn
from torch.jit import ScriptModule

from uwedge.core.errors import UwedgeError
from uwedge.networks.absent_packages import AbsentPackages
from uwedge.networks.devices import on_device
from uwedge.networks.errors import wrap_errors
from uwedge.networks.selection import abridged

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


def extra_inputs(module: nn.Module) -> list[inspect.Parameter]:
    """What `forward` cannot do without, besides the image."""
    if isinstance(module, ScriptModule):
        return []
    return [
        parameter
        for parameter in list(inspect.signature(module.forward).parameters.values())[1:]
        if parameter.default is parameter.empty
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]


def require_one_input(module: nn.Module) -> None:
    """Refuse a network whose `forward` needs more than the image, with a wrapper to copy."""
    if not (needed := extra_inputs(module)):
        return
    name, origin = type(module).__name__, type(module).__module__
    if origin.startswith(_PACKAGE):
        origin = f".{origin.rpartition('.')[2]}"
    names = ", ".join(parameter.name for parameter in needed)
    passed = ", ".join(f"{p.name}={p.name}" if p.kind is p.KEYWORD_ONLY else p.name for p in needed)
    raise UwedgeError(
        f"{name}.forward() takes {names} as well as the image, and a bundle is given only the "
        "image. Save this as wrapper.py beside the network's file, fill in the dots, and give "
        "--model wrapper.py:Wrapper with the same checkpoint:\n\n"
        f"from {origin} import {name}\n"
        f"class Wrapper({name}):\n"
        "    def forward(self, image):\n"
        f"        {names} = ...  # constants, or made from image with torch\n"
        f"        return super().forward(image, {passed})"
    )


@contextmanager
def _imported(file: Path) -> Iterator[dict[str, Any]]:
    """The file's names. While they are in use, it can import its neighbours in any usual way."""
    folders = list(file.parents)[: _DEPTH + 1]
    tree = ast.parse(file.read_bytes())
    roots = _import_roots(file, tree, folders)
    package_root = _package_root(tree, folders, roots)
    roots = [package_root, *roots] if package_root else roots
    before, absent = set(sys.modules), AbsentPackages()

    def forget() -> None:
        """Another repository's `utils` or `model` must not find this one's."""
        absent.forget()
        for name in set(sys.modules) - before:
            top = name.partition(".")[0]
            if top == _PACKAGE or (top not in before and any(_holds(r, top) for r in roots)):
                del sys.modules[name]

    def load() -> ModuleType:
        package = file.parent.relative_to(package_root).parts if package_root else _bare(folders)
        try:
            return importlib.import_module(".".join([*package, file.stem]))
        except ModuleNotFoundError as error:
            if not error.name or "." in error.name or error.name in absent.names:
                raise
            absent.names.add(error.name)
        except NameError as error:  # `from absent import *` defines nothing.
            if not absent.names:
                raise
            raise ModuleNotFoundError(
                f"No module named {abridged(sorted(absent.names))}"
            ) from error
        forget()
        return load()

    with (
        # Research code often parses the command line and prints as it is imported.
        patch.multiple(
            sys,
            path=[*map(str, roots), *sys.path],
            meta_path=[*sys.meta_path, absent],
            argv=[str(file)],
            dont_write_bytecode=True,
        ),
        redirect_stdout(sys.stderr),
        on_device(),
    ):
        importlib.invalidate_caches()
        try:
            yield vars(load())
        finally:
            forget()


def _bare(folders: list[Path]) -> list[str]:
    """Make packages that serve relative imports and run no __init__.py. Returns their names."""
    names: list[str] = []
    for folder in reversed(folders):
        names.append(_PACKAGE)
        package = ".".join(names)
        sys.modules[package] = module_from_spec(ModuleSpec(package, None, is_package=True))
        sys.modules[package].__path__ = [str(folder)]
    return names


def _package_root(tree: ast.AST, folders: list[Path], roots: list[Path]) -> Path | None:
    """The folder above the file's package, if the file's imports run that package's __init__.py.

    That may import the file in turn. Under any name but its own it would then run twice.
    """
    packages = [folder for folder in folders if (folder / "__init__.py").is_file()]
    named = {name.partition(".")[0] for name in _absolute_imports(tree)}
    if own := [folder for folder in packages if folder.name in named and folder.parent in roots]:
        return own[0].parent
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and not node.module and node.level <= len(folders):
            folder = folders[node.level - 1]
            if folder in packages and not all(_holds(folder, alias.name) for alias in node.names):
                return next(parent for parent in folder.parents if parent not in packages)
    return None


def _absolute_imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _import_roots(file: Path, tree: ast.AST, folders: list[Path]) -> list[Path]:
    """The folders that the file's absolute imports start from.

    Where net/net.py imports net.layers, its own folder is left out: there, `net` is the file.
    """
    local = [name for name in _absolute_imports(tree) if name.partition(".")[0] not in sys.modules]
    roots = {
        next((f for f in folders[name == file.stem :] if _holds(f, name)), None) for name in local
    }
    if not (file.parent / f"{file.parent.name}.py").exists() or roots <= {None}:
        roots.add(file.parent)
    return [folder for folder in reversed(folders) if folder in roots]


def _holds(folder: Path, module: str) -> bool:
    path = folder.joinpath(*module.split("."))
    return path.with_name(f"{path.name}.py").is_file() or any(path.glob("*.py"))
