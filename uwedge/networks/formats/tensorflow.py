"""Naming TensorFlow's files, with the command that turns each kind into ONNX."""

import glob
import re
import shlex
from pathlib import Path

from uwedge.core.errors import UwedgeError

_TENSORFLOW = (
    "a TensorFlow {}, which uwedge reads by way of ONNX. Where TensorFlow is installed, run "
    "`python -m tf2onnx.convert {} --opset 17 --output net.onnx`, then export net.onnx with "
    "--input-range."
)
_ENDS = "--inputs INPUT:0 --outputs OUTPUT:0"
_TABLE_END = bytes.fromhex("57fb808b247547db")  # How a checkpoint's .index file ends.


def refuse_by_content(path: Path, data: bytes) -> None:
    """Raise if `data` is a checkpoint's index or a frozen graph."""
    if data.endswith(_TABLE_END):
        raise _tensorflow_checkpoint(path, path.with_suffix(""))
    if data[:1] == b"\n" and b"\x12\x0bPlaceholder" in data:
        raise UwedgeError(f"{path} is {_tensorflow('graph', '--graphdef', path, _ENDS)}")


def refuse_by_name(path: Path) -> None:
    """TensorFlow saves several files, most with no signature, so they are known by their names."""
    folder = path.parent if path.name == "saved_model.pb" else path
    if (folder / "saved_model.pb").is_file():
        raise UwedgeError(f"{path} is {_tensorflow('SavedModel', '--saved-model', folder)}")
    prefix = Path(re.sub(r"\.(index|meta|data-\d+-of-\d+)$", "", str(path)))
    if (prefix != path or not path.exists()) and Path(f"{prefix}.index").is_file():
        raise _tensorflow_checkpoint(path, prefix)
    folder = path.parent if path.name == "checkpoint" and path.is_file() else path
    for index in sorted(folder.glob("*.index"), reverse=True):
        if any(folder.glob(f"{glob.escape(index.stem)}.data-*-of-*")):
            raise _tensorflow_checkpoint(path, index.with_suffix(""))


def _tensorflow_checkpoint(path: Path, prefix: Path) -> UwedgeError:
    graph = Path(f"{prefix}.meta")
    if graph.is_file():
        return UwedgeError(f"{path} is {_tensorflow('checkpoint', '--checkpoint', graph, _ENDS)}")
    return UwedgeError(
        f"{path} is {_tensorflow('checkpoint', '--saved-model', Path('FOLDER'))} It holds only "
        "weights, so first load it with its authors' code and save a SavedModel in FOLDER."
    )


def _tensorflow(kind: str, option: str, path: Path, *rest: str) -> str:
    return _TENSORFLOW.format(kind, " ".join([option, shlex.quote(str(path)), *rest]))
