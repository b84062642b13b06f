"""Importing a network's file without the packages that only its training needs.

Research code imports plotting, logging and configuration packages that the network never calls.
"""

import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn


class AbsentPackages(MetaPathFinder, Loader):
    """Lets the modules in `names` be imported. Any use of what they hold raises the import error.

    Add a name only once its import has failed, so that `except ImportError` keeps its meaning.
    """

    def __init__(self) -> None:
        self.names: set[str] = set()

    def find_spec(self, fullname: str, path: Any, target: Any = None) -> ModuleSpec | None:
        absent = fullname.partition(".")[0] in self.names
        return ModuleSpec(fullname, self, is_package=True) if absent else None

    def exec_module(self, module: ModuleType) -> None:
        package = module.__name__.partition(".")[0]
        vars(module)["__getattr__"] = lambda name: _absent(package, name)

    def forget(self) -> None:
        """Take the stand-ins out of `sys.modules`."""
        for name in [name for name in sys.modules if name.partition(".")[0] in self.names]:
            del sys.modules[name]


class _Absent(type):
    """A class, so that it can be named, inherited from and used in annotations, but no more."""

    _package: str

    def __getattr__(cls, name: str) -> type:
        return _absent(cls._package, name)

    def __call__(cls, *args: Any, **kwargs: Any) -> NoReturn:
        raise ModuleNotFoundError(f"No module named {cls._package!r}")

    __bool__ = __eq__ = __str__ = __call__
    __hash__ = type.__hash__


def _absent(package: str, name: str) -> type:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Absent(name, (), {"_package": package})
