from tests.runtime.conftest import engine

__all__ = ["engine"]
