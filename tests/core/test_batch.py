from contextlib import nullcontext
from pathlib import Path

from uwedge.core.batch import UnreadableFileError, process_each


def test_an_unreadable_file_is_reported_and_counted_and_the_rest_are_done():
    shown, damaged = [], []

    def progress(label, total):
        shown.append((label, total))
        return nullcontext(shown.append)

    def process(path):
        if path.name == "b":
            raise UnreadableFileError("b is damaged")
        return path.name.upper()

    results = process_each([Path(name) for name in "abc"], process, damaged, progress, "Working")
    assert (results, damaged) == ({Path("a"): "A", Path("c"): "C"}, ["b is damaged"])
    assert process_each([], process, damaged, progress, "Nothing") == {}
    assert shown == [("Working", 3), "a", "b", "c"]
