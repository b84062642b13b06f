"""Memory between pages that end the process when they are touched."""

import ctypes
import mmap
import sys

import numpy as np

from uwedge.runtime.kernel.library import Buffer, KernelCall

PAGE, FILL = mmap.PAGESIZE, 0xA5


def protect(memory, readable=False):
    """Forbid writing to these whole pages, and reading unless `readable`."""
    place = ctypes.c_void_p(memory.ctypes.data), ctypes.c_size_t(memory.size)
    if sys.platform == "win32":
        previous = ctypes.byref(ctypes.c_ulong())
        assert ctypes.windll.kernel32.VirtualProtect(*place, 2 if readable else 1, previous)
    else:
        assert ctypes.CDLL(None).mprotect(*place, mmap.PROT_READ if readable else 0) == 0


def guarded_like(array, side):
    """An array of the same strides whose "first" or "last" byte lies against a forbidden page.

    Its pages are returned too. They hold only `FILL`, and are forbidden on both sides.
    """
    reaches = [(length - 1) * stride for length, stride in zip(array.shape, array.strides)]
    span = sum(map(abs, reaches)) + array.itemsize
    size = -(-span // PAGE) * PAGE
    memory = np.frombuffer(mmap.mmap(-1, size + 2 * PAGE), np.uint8)
    pages = memory[PAGE:-PAGE]
    pages[:] = FILL
    protect(memory[:PAGE])
    protect(memory[-PAGE:])
    start = (size - span) * (side == "last") - sum(reach for reach in reaches if reach < 0)
    return np.ndarray(array.shape, array.dtype, pages, start, array.strides), pages


def arrays_of(arguments):
    return [item.array if isinstance(item, Buffer) else item for item in arguments]


def guard_every_call(monkeypatch, side):
    """Run each native call on guarded copies of all its arrays. Returns the names called so far.

    The inputs cannot be written. Around the rows of the outputs that were asked for, and in their
    gaps, every byte must stay as it was.
    """
    create, run, called = KernelCall.__init__, KernelCall.__call__, set()

    def remember(call, name, inputs, outputs):
        call.arguments = name, arrays_of(inputs), arrays_of(outputs)

    def read_only(array):
        copy, pages = guarded_like(array, side)
        copy[...] = array
        protect(pages, readable=True)
        return copy

    def run_guarded(call, top, bottom):
        name, inputs, outputs = call.arguments
        copies, around = zip(*(guarded_like(array, side) for array in outputs))
        native = object.__new__(KernelCall)
        create(native, name, [read_only(array) for array in inputs], copies)
        run(native, top, bottom)
        called.add(name)
        for output, copy, pages in zip(outputs, copies, around):
            output[top:bottom] = copy[top:bottom]
            copy[top:bottom] = np.full(8, FILL, np.uint8).view(copy.dtype)[0]
            assert (pages == FILL).all(), f"{name} wrote outside its rows"

    monkeypatch.setattr(KernelCall, "__init__", remember)
    monkeypatch.setattr(KernelCall, "__call__", run_guarded)
    return called
