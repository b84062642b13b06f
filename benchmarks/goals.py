"""The speed that each default export is held to, and what it is compared with."""

from dataclasses import dataclass

from benchmarks.cache import Row
from benchmarks.report import decibels, milliseconds, misses
from benchmarks.subjects import holds_floor
from benchmarks.vivid import UNSEEN_LOCAL

STOCK_INT8 = "stock INT8"
FAITHFUL = "fastest stock model that holds the floor"
OUR_INTEL = "our intel bundle"
OUR_FLOAT = "our float model"
TOOLCHAINS = {"intel": "openvino", "raspberry-pi": "litert"}


@dataclass(frozen=True)
class Goal:
    """The rival's time over ours must reach `must`."""

    target: str
    against: str
    must: float


def _on_both(against: str, must: float) -> tuple[Goal, ...]:
    return tuple(Goal(target, against, must) for target in TOOLCHAINS)


GOALS = {
    "shallow-uwnet": _on_both(STOCK_INT8, 8),
    "shallow-uwnet-pickled": _on_both(STOCK_INT8, 8),
    "shallow-uwnet-trained": _on_both(STOCK_INT8, 4),
    "gan-rs": (Goal("intel", STOCK_INT8, 8), Goal("raspberry-pi", OUR_INTEL, 1 / 1.5)),
    "usuir": (Goal("intel", STOCK_INT8, 2.5), Goal("raspberry-pi", STOCK_INT8, 4)),
    **dict.fromkeys(("lu2net", "mobileie", "fgdpa", "dnnet", "physicalnn"), _on_both(FAITHFUL, 2)),
}


def goals_of(network: str) -> tuple[Goal, ...]:
    """A network's own goals. Any other must halve the time of its float model."""
    return GOALS.get(network, _on_both(OUR_FLOAT, 2))


def is_rival(goal: Goal, entry: Row) -> bool:
    """Whether a contender is of the kind that `goal` compares with, whatever its fidelity."""
    if goal.against == OUR_INTEL:
        return entry.get("target") == "intel"
    if goal.against == OUR_FLOAT:
        return entry.get("float_of") == goal.target
    same_engine = entry.get("toolchain") == TOOLCHAINS[goal.target]
    if goal.against == STOCK_INT8:
        return same_engine and entry["precision"] == "int8"
    # An Intel computer can run any of the stock engines; for a Pi the choice is LiteRT.
    return same_engine or (goal.target == "intel" and "toolchain" in entry)


def describe_goals(row: Row) -> list[dict[str, str]]:
    """The lines of the headline table, for one network at one size."""
    lines = []
    for goal, ours in ((g, e) for g in goals_of(row["network"]) for e in row["entries"]):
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
        checks = {
            "floor": holds_floor(ours["fidelity"]),
            "local": ours["local"] <= UNSEEN_LOCAL,
            "speed": ratio >= goal.must,
        }
        lines.append(
            {
                "Network": row["network"],
                "Size": row["size"],
                "Target": goal.target,
                "uwedge, ms": milliseconds(ours["ms"]),
                "uwedge, dB": decibels(ours["fidelity"]),
                "Local error": f"{ours['local']:.0f}",
                "Against": rival["name"],
                "Its ms": milliseconds(rival["ms"]),
                "Its dB": decibels(rival["fidelity"]),
                "Ratio": f"{ratio:.2f}x",
                "Goal": f"{goal.must:.2g}x",
                "Misses": misses(checks),
            }
        )
    return lines
