"""Loading TorchScript without letting it do anything but arithmetic.

An archive holds source code. `torch.jit.load` runs its `__setstate__` methods and its default
arguments, and that code may call operators that read and write files. So the source is checked
first, and torch gets a new archive that holds only what was checked.
"""

import ast
import io
import warnings
import zipfile
from pathlib import Path

import torch

from uwedge.core.errors import UwedgeError

# The operators of aten and prim that reach outside the process, and the hook that runs on loading.
EFFECTS = frozenset({"save", "from_file", "print", "Print", "_print", "__setstate__"})
_NAMESPACES = ("aten", "prim")
_NATIVE_CLASSES = "torch.classes"


def load_torchscript(path: Path, data: bytes) -> torch.nn.Module:
    """The module in a TorchScript archive, on the CPU."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as copy:
        for name in archive.namelist():
            record, content = name.partition("/")[2], archive.read(name)
            if record.startswith("code/") and record.endswith(".py"):
                tree = ast.parse(content)
                _refuse(path, _unsafe_names(tree))
                _move_to_cpu(tree)
                content = ast.unparse(tree).encode() + b"\n"
            elif record in ("data.pkl", "constants.pkl"):
                _refuse(path, {_NATIVE_CLASSES} if _NATIVE_CLASSES.encode() in content else set())
            elif record.partition("/")[0] not in ("data", "constants", ".data", "version"):
                continue
            copy.writestr(f"archive/{record}", content)
    checked.seek(0)
    with warnings.catch_warnings(action="ignore"):  # torch announces TorchScript's retirement.
        module: torch.nn.Module = torch.jit.load(checked, "cpu")  # type: ignore[no-untyped-call]
    return module


def _unsafe_names(tree: ast.AST) -> set[str]:
    names, foreign = set(), set()
    for parent in ast.walk(tree):
        match parent:
            case ast.Attribute(attr=name) | ast.Name(name) | ast.FunctionDef(name):
                names.add(name)
            case ast.Constant(str(name)):  # getattr takes its name as a string.
                names.add(name)
        for child in ast.iter_child_nodes(parent):
            if isinstance(child, ast.Name) and child.id == "ops" and type(child.ctx) is ast.Load:
                namespace = getattr(parent, "attr", "*")
                if namespace not in _NAMESPACES:
                    foreign.add(f"ops.{namespace}")
    return names & {*EFFECTS, "classes"} | foreign


def _move_to_cpu(tree: ast.AST) -> None:
    """A trace made on a GPU names that device in its source."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr="device"), [ast.Constant(str()) as device]):
                device.value = "cpu"


def _refuse(path: Path, names: set[str]) -> None:
    if names:
        raise UwedgeError(
            f"{path} is TorchScript that uses {', '.join(sorted(names))}, and uwedge never runs "
            "code from a checkpoint beyond PyTorch's own tensor arithmetic. Export the float "
            "network's state dict with --model path/to/file.py:Class instead."
        )
