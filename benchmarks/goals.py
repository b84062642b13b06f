"""The speed that each default export is held to, and what it is compared with."""

from dataclasses import dataclass

from benchmarks.cache import Row
from benchmarks.report import decibels, milliseconds, misses
from benchmarks.subjects import holds_floor

STOCK_INT8 = "stock INT8"
FAITHFUL = "fastest stock model that holds the floor"
OUR_INTEL = "our intel bundle"
TOOLCHAINS = {"intel": "openvino", "raspberry-pi": "litert"}


@dataclass(frozen=True)
class Goal:
    """The rival's time over ours must reach `must`."""

    target: str
    against: str
    must: float


_UWNET = (Goal("intel", STOCK_INT8, 8), Goal("raspberry-pi", STOCK_INT8, 8))
_SMALL = (Goal("intel", FAITHFUL, 1), Goal("raspberry-pi", FAITHFUL, 1))
GOALS = {
    "shallow-uwnet": _UWNET,
    "shallow-uwnet-pickled": _UWNET,
    "gan-rs": (Goal("intel", STOCK_INT8, 2.5), Goal("raspberry-pi", OUR_INTEL, 1 / 1.5)),
    "usuir": (Goal("intel", STOCK_INT8, 2), Goal("raspberry-pi", STOCK_INT8, 4)),
    "mobileie": _SMALL,
    "physicalnn": _SMALL,
}


def is_rival(goal: Goal, entry: Row) -> bool:
    """Whether a contender is of the kind that `goal` compares with, whatever its fidelity."""
    if goal.against == OUR_INTEL:
        return entry.get("target") == "intel"
    same_engine = entry.get("toolchain") == TOOLCHAINS[goal.target]
    if goal.against == STOCK_INT8:
        return same_engine and entry["precision"] == "int8"
    # An Intel computer can run any of the stock engines; for a Pi the choice is LiteRT.
    return same_engine or (goal.target == "intel" and "toolchain" in entry)


def describe_goals(row: Row) -> list[dict[str, str]]:
    """The lines of the headline table, for one network at one size."""
    lines = []
    for goal, ours in ((g, e) for g in GOALS.get(row["network"], ()) for e in row["entries"]):
        rivals = [
            entry
            for entry in row["entries"]
            if is_rival(goal, entry)
            and (goal.against != FAITHFUL or holds_floor(entry["fidelity"]))
        ]
        if ours.get("target") != goal.target or not rivals:
            continue
        rival = min(rivals, key=lambda entry: entry["ms"])
        ratio = rival["ms"] / ours["ms"]
        checks = {"floor": holds_floor(ours["fidelity"]), "speed": ratio >= goal.must}
        lines.append(
            {
                "Network": row["network"],
                "Size": row["size"],
                "Target": goal.target,
                "uwedge, ms": milliseconds(ours["ms"]),
                "uwedge, dB": decibels(ours["fidelity"]),
                "Against": rival["name"],
                "Its ms": milliseconds(rival["ms"]),
                "Its dB": decibels(rival["fidelity"]),
                "Ratio": f"{ratio:.2f}x",
                "Goal": f"{goal.must:.2g}x",
                "Misses": misses(checks),
            }
        )
    return lines
