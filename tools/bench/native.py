"""Measures the native program beside ViZDoom, on one core: native.py PATH_TO_TICKREEL"""

import json
import os
import subprocess
import sys
from statistics import median

import doom

ROUNDS = 5


def bench(tickreel: str, *options: str) -> dict[str, float]:
    command = [tickreel, "bench", "deathmatch", "--json", *options]
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def spread(rates: list[float]) -> str:
    return f"{median(rates):,.0f} ticks/s ({min(rates):,.0f} to {max(rates):,.0f})"


def main(tickreel: str) -> None:
    # Children inherit this, ViZDoom's engine among them.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    # They take turns, so that a busy spell on the machine slows them all.
    yardstick, arena, pool, long = [], [], [], []
    for seed in range(1, ROUNDS + 1):
        yardstick.append(doom.ticks_per_second(seed))
        arena.append(bench(tickreel))
        pool.append(bench(tickreel, "--map", "pool"))
        long.append(bench(tickreel, "--ticks", "25920", "--matches", "50"))

    print(f"ViZDoom {doom.version()}: {spread(yardstick)}")
    for name, runs in [("arena", arena), ("pool", pool), ("arena, ten times as long", long)]:
        rates = [run["ticks_per_second"] for run in runs]
        print(f"{name}: {spread(rates)}, {median(rates) / median(yardstick):.1f} times ViZDoom")
        print(
            f"  {median(run['ms_per_match'] for run in runs):.2f} ms a match;"
            f" replay {runs[0]['mean_replay_bytes']:,} bytes on average,"
            f" {runs[0]['max_replay_bytes']:,} at the most;"
            f" peak memory {max(run['peak_memory_bytes'] or 0 for run in runs) / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    main(sys.argv[1])
