"""Measures evolved worlds of Gospers, natively: gospers.py PATH_TO_TICKREEL"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROUNDS = 7
WARM_UP = "15000"
# The options that make each world. The second is ten copies of the first, so its density is the same.
WORLDS = {"default": [], "tenfold": ["--repeat=5x2"], "huge": ["--size=huge"]}

Figures = dict[str, float]


def evolve(tickreel: str, folder: Path, name: str) -> Path:
    replay, world = folder / "warm.replay", folder / f"{name}.world"
    options = [*WORLDS[name], "--seed=1", f"--warm-up={WARM_UP}", "--ticks=1"]
    subprocess.check_output([tickreel, "match", "gospers", *options, f"--out={replay}"])
    subprocess.check_output([tickreel, "export", str(replay), f"--out={world}"])
    return world


def bench(tickreel: str, world: Path, threads: int) -> Figures:
    """Over one keyframe's worth of ticks, so that storing it counts in its usual share."""
    options = [f"--map={world}", f"--threads={threads}", "--ticks=1800", "--json"]
    figures: Figures = json.loads(subprocess.check_output([tickreel, "bench", "gospers", *options]))
    return figures


def spread(values: list[float]) -> str:
    return f"{median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def main(tickreel: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        cases = {name: (evolve(tickreel, Path(folder), name), 1) for name in WORLDS}
        cases["two threads"] = (cases["huge"][0], 2)
        # They take turns, so that a busy spell on the machine slows them all.
        rounds = [{name: bench(tickreel, *cases[name]) for name in cases} for _ in range(ROUNDS)]

    rates = {name: [runs[name]["gosper_ticks_per_second"] for runs in rounds] for name in cases}
    for name, first in rounds[0].items():
        gospers, memory = first["gosper_ticks"] / first["ticks"], first["peak_memory_bytes"] / 1e6
        decisions = [runs[name]["decisions_per_second"] / 1e6 for runs in rounds]
        print(f"{name}: {gospers:,.0f} gospers, {memory:.0f} MB")
        print(f"  {spread([rate / 1e6 for rate in rates[name]])} million gosper-ticks a second")
        print(f"  {spread(decisions)} million decisions a second")

    speedups = [two / one for one, two in zip(rates["huge"], rates["two threads"], strict=True)]
    costs = [10 * one / ten for one, ten in zip(rates["default"], rates["tenfold"], strict=True)]
    hashes = {runs[name]["last_hash"] for runs in rounds for name in ["huge", "two threads"]}
    print(f"Two threads against one: {spread(speedups)} times, ending on the hashes {hashes}")
    print(f"Ten times the gospers cost {spread(costs)} times as much")
    slowest = min(median(each) for each in rates.values())
    if slowest < 5e6 or median(speedups) < 1.5 or median(costs) > 12 or len(hashes) > 1:
        sys.exit("Gospers missed a target")


if __name__ == "__main__":
    main(sys.argv[1])
