"""Measures evolved worlds of Gospers, natively: gospers.py PATH_TO_TICKREEL"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROUNDS = 7
WARM_UP = "15000"
# The first has a tenth of the second's tiles.
TENTH, HUGE, DEFAULT = "127x95", "400x300", "180x120"
# Worlds evolve different senses, which cost more or less, so several small ones are averaged.
SEEDS = {TENTH: [1, 2, 3, 4], DEFAULT: [1, 2, 3], HUGE: [1]}

Figures = dict[str, float]


def evolve(tickreel: str, folder: Path, size: str, seed: int) -> Path:
    replay, world = folder / "warm.replay", folder / f"{size}-{seed}.world"
    options = [f"--size={size}", f"--seed={seed}", f"--warm-up={WARM_UP}", "--ticks=1"]
    subprocess.check_output([tickreel, "match", "gospers", *options, f"--out={replay}"])
    subprocess.check_output([tickreel, "export", str(replay), f"--out={world}"])
    return world


def bench(tickreel: str, world: Path, threads: int) -> Figures:
    """Over one keyframe's worth of ticks, so that storing it counts in its usual share."""
    options = [f"--map={world}", f"--threads={threads}", "--ticks=2400", "--json"]
    figures: Figures = json.loads(subprocess.check_output([tickreel, "bench", "gospers", *options]))
    return figures


def pooled(runs: list[Figures], count: str) -> float:
    return sum(run[count] for run in runs) / sum(run["seconds"] for run in runs)


def spread(values: list[float]) -> str:
    return f"{median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def main(tickreel: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        worlds = {
            size: [evolve(tickreel, Path(folder), size, seed) for seed in seeds]
            for size, seeds in SEEDS.items()
        }
        # They take turns, so that a busy spell on the machine slows them all.
        rounds: list[dict[str, list[Figures]]] = []
        for _ in range(ROUNDS):
            runs = {size: [bench(tickreel, it, 1) for it in worlds[size]] for size in SEEDS}
            rounds.append({**runs, "two threads": [bench(tickreel, worlds[HUGE][0], 2)]})

    rates = {name: [pooled(runs[name], "gosper_ticks") for runs in rounds] for name in rounds[0]}
    for name, first in rounds[0].items():
        gospers = sum(run["gosper_ticks"] / run["ticks"] for run in first) / len(first)
        decisions = [pooled(runs[name], "decisions") / 1e6 for runs in rounds]
        print(f"{name}: {gospers:,.0f} gospers, {first[0]['peak_memory_bytes'] / 1e6:.0f} MB")
        print(f"  {spread([rate / 1e6 for rate in rates[name]])} million gosper-ticks a second")
        print(f"  {spread(decisions)} million decisions a second")

    speedups = [two / one for one, two in zip(rates[HUGE], rates["two threads"], strict=True)]
    costs = [10 * small / large for small, large in zip(rates[TENTH], rates[HUGE], strict=True)]
    hashes = {runs[name][0]["last_hash"] for runs in rounds for name in [HUGE, "two threads"]}
    print(f"Two threads against one: {spread(speedups)} times, ending on the hashes {hashes}")
    print(f"Ten times the gospers cost {spread(costs)} times as much")
    slowest = min(median(each) for each in rates.values())
    if slowest < 5e6 or median(speedups) < 1.5 or median(costs) > 12 or len(hashes) > 1:
        sys.exit("Gospers missed a target")


if __name__ == "__main__":
    main(sys.argv[1])
