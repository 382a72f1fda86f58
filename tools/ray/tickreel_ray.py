"""Plays a Tickreel league on a Ray cluster. Run again, it plays only what is missing."""

# Ray sends what a script defines by value, so the workers need no copy of this file.

import argparse
import json
import logging
import math
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict
from urllib.parse import urlsplit

TRIES = 4
# The most matches in a shard, and so the most that a lost worker costs.
PAID_SHARD, FREE_SHARD = 4, 100
# These two are the program's own limits. A shorter key is a stand-in, such as "none".
LOWEST_RATE, SHORTEST_KEY = 0.01, 8
DEADLINES = ["--deadline", "--turn-deadline", "--retry-deadline"]

# Runs a command, but kills it and clears up when standard input closes. That happens however the
# worker ends, while no handler in Python would run after a `kill -9`.
TETHER = """exec 3<&0
{ read -r _ <&3; kill -9 $$; rm -rf "$0"; } >/dev/null 2>&1 &
exec "$@" </dev/null 3<&-"""


class Match(TypedDict):
    name: str
    calls: int
    redo: bool


@dataclass
class Kit:
    """What every shard needs. Paths are absolute, as on the launcher's machine."""

    program: str
    league: str
    files: dict[str, tuple[bytes, bool]]  # The content, and whether it is executable.


@dataclass
class Outcome:
    replays: dict[str, bytes] = field(default_factory=dict)
    messages: str = ""
    failure: str | None = None


def play_shard(
    kit: Kit, names: list[str], old: dict[str, bytes], options: list[str], keys: dict[str, str]
) -> Outcome:
    """Runs on a worker."""
    watched, held = os.pipe()
    try:
        with tempfile.TemporaryDirectory(prefix="tickreel-") as folder:
            root = Path(folder)
            program, league = unpack(kit, root / "files")
            (root / "only").write_text("\n".join(names))
            (root / "replays").mkdir()
            for name, replay in old.items():
                replay_path(root, name).write_bytes(replay)
            command = [program, "league", league, "--out", folder, "--only", f"{folder}/only"]
            done = subprocess.run(
                ["/bin/sh", "-c", TETHER, folder, *command, *options],
                stdin=watched,
                stderr=subprocess.PIPE,
                env=os.environ | keys,
                start_new_session=True,
                check=False,
            )
            paths = {name: replay_path(root, name) for name in names}
            replays = {name: path.read_bytes() for name, path in paths.items() if path.exists()}
    except OSError as error:
        return Outcome(failure=str(error))
    finally:
        os.close(watched)
        os.close(held)
    # Without the folder's name, which is new each time, shards that fail alike say the same.
    said = done.stderr.decode(errors="replace").replace(f"{folder}/files", "")
    said = said.replace(f"{folder}: ", "")
    for value in sorted(keys.values(), key=len, reverse=True):
        said = said.replace(value, "[key]") if len(value) >= SHORTEST_KEY else said
    failure = f"tickreel ended with status {done.returncode}" if done.returncode else None
    return Outcome(replays, said, failure)


def unpack(kit: Kit, root: Path) -> tuple[str, str]:
    """Lays the files out as if `root` were /. Gives the program's place and the league's."""

    def place(path: str | Path) -> Path:
        return root / os.path.normpath(path).lstrip("/")

    for path, (content, is_executable) in kit.files.items():
        # A path such as a/../b needs each folder on its way.
        for parent in Path(path).parents:
            place(parent).mkdir(parents=True, exist_ok=True)
        place(path).write_bytes(content)
        place(path).chmod(0o700 if is_executable else 0o600)
    program = place(kit.program) if kit.program in kit.files else kit.program
    return str(program), str(place(kit.league))


def replay_path(out: Path, name: str) -> Path:
    return out / "replays" / f"{name}.replay"


def save(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def relay(messages: str, heard: set[str]) -> None:
    """Passes on what a worker's program said, unless another has said it."""
    # The later lines of a message are indented. In "warning: WHO: KIND: DETAIL", the detail varies.
    for message in re.split(r"\n(?! )", messages.strip()):
        topic = ": ".join(message.split(": ")[:3]) if message.startswith("warning: ") else message
        if message and not message.startswith("note: ") and topic not in heard:
            heard.add(topic)
            say(message)


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def calls(matches: list[Match]) -> int:
    return sum(match["calls"] for match in matches)


def affordable(matches: list[Match], budget: float) -> list[Match]:
    chosen = []
    for match in matches:
        if match["calls"] <= budget:
            budget -= match["calls"]
            chosen.append(match)
    return chosen


def cut(
    matches: list[Match], largest: int, cpus: int, args: argparse.Namespace
) -> list[list[Match]]:
    # With several shards for each CPU, none is idle for long at the end.
    size = args.shard_size or max(args.jobs, min(largest, len(matches) // (4 * cpus)))
    return [matches[start : start + size] for start in range(0, len(matches), size)]


def connect(address: str) -> None:
    if address == "local":
        # Ray reads this on import. Without it, even 127.0.0.1 is swapped for an outside address.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        import ray._private.node

        if address == "local":
            # With the dashboard and usage statistics off, Ray still starts their process, which
            # asks cloud metadata addresses where it is. No setting prevents that.
            node = ray._private.node.Node
            node.start_api_server = lambda *_, **__: None  # type: ignore[method-assign]
        elif (url := urlsplit(address if "://" in address else f"//{address}")).port:
            # Ray would keep trying a wrong address for minutes.
            socket.create_connection((url.hostname, url.port), timeout=10).close()
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except ImportError as error:
        sys.exit(f'error: {error}\n  Install Ray with: pip install "ray[client]"')
    except (OSError, ValueError, RuntimeError, ray.exceptions.RayError) as error:
        sys.exit(f"error: cannot use Ray at {address}: {error}")


def play(kit: Kit, missing: list[Match], rate: float | None, args: argparse.Namespace) -> int:
    """Plays the matches on the cluster, and saves them. Gives the number of failed shards."""
    import ray

    def cpus() -> int:
        return max(1, int(ray.cluster_resources().get("CPU", 0)))

    budget = math.inf if args.max_calls is None else args.max_calls
    chosen = affordable(missing, budget)
    # Half of what the cap leaves over is shared out for retries, and half is kept for lost shards.
    spare = (args.max_calls - calls(chosen)) // 2 if args.max_calls else 0
    margin = 1 + spare / max(1, calls(chosen))
    paid = cut([match for match in chosen if match["calls"]], PAID_SHARD, cpus(), args)
    free = cut([match for match in chosen if not match["calls"]], FREE_SHARD, cpus(), args)
    # The rate is split once, so no more shards may call models even if the cluster grows.
    lanes = max(1, min(args.parallel or cpus(), len(paid), int((rate or 0) / LOWEST_RATE)))
    options = shared_options(args) + ["--jobs", str(args.jobs)]
    options += ["--rate", str(max(LOWEST_RATE, rate / lanes)) if rate else "off"]
    keys = {name: os.environ[name] for name in args.send_env}

    # Ray's own retries would spend calls that the budget never heard of.
    task, shared = ray.remote(num_cpus=1, max_retries=0)(play_shard), ray.put(kit)
    waiting = deque((shard, 1) for shard in paid + free)
    running: dict[ray.ObjectRef[Outcome], tuple[list[Match], int]] = {}
    heard: set[str] = set()
    played, failed, left_out = 0, 0, len(missing) - len(chosen)

    def has_room(shard: list[Match]) -> bool:
        return len(running) < (lanes if rate and calls(shard) else args.parallel or 2 * cpus())

    say(f"note: playing {counted(len(waiting), 'shard', 'shards')}")
    while waiting or running:
        if waiting and has_room(waiting[0][0]):
            wanted, attempt = waiting.popleft()
            shard = affordable(wanted, budget)
            left_out += len(wanted) - len(shard)
            allowance = int(min(budget, calls(shard) * margin))
            budget -= allowance
            cap = [] if args.max_calls is None else ["--max-calls", str(allowance)]
            names, redone = [m["name"] for m in shard], [m["name"] for m in shard if m["redo"]]
            old = {name: replay_path(args.out, name).read_bytes() for name in redone}
            if shard:
                running[task.remote(shared, names, old, options + cap, keys)] = shard, attempt
            continue

        [finished], _ = ray.wait(list(running))
        shard, attempt = running.pop(finished)
        try:
            outcome = ray.get(finished)
        except ray.exceptions.RayError as error:
            if attempt < TRIES:
                say(f"warning: a shard was lost ({type(error).__name__}), and is played again")
                waiting.appendleft((shard, attempt + 1))
                continue
            outcome = Outcome(failure=f"it was lost {TRIES} times ({type(error).__name__})")
        for name, replay in outcome.replays.items():
            save(replay_path(args.out, name), replay)
        relay(outcome.messages, heard)
        if outcome.failure:
            failed += 1
            relay(f"error: a shard failed: {outcome.failure}", heard)
        else:
            left_out += len(shard) - len(outcome.replays)
        before, played = played, played + len(outcome.replays)
        if 10 * before // len(chosen) < 10 * played // len(chosen):
            say(f"note: played {played:,} of {len(chosen):,}")
    if left_out:
        say(f"warning: --max-calls left {counted(left_out, 'match', 'matches')} for another run")
    return failed


def shared_options(args: argparse.Namespace) -> list[str]:
    """Those that the plan and the shards both get. The program checks them."""
    given = {flag: getattr(args, flag[2:].replace("-", "_")) for flag in DEADLINES}
    options = [f"{flag}={value}" for flag, value in given.items() if value is not None]
    return options + ["--redo-fallbacks"] * bool(args.redo_fallbacks)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("league", type=Path, help="the league, in TOML or JSON")
    add("--out", type=Path, required=True, metavar="DIR", help="for the replays and the report")
    add("--address", help="the cluster (default: RAY_ADDRESS, or else a local Ray)")
    add("--dry-run", action="store_true", help="count the matches and model calls, and stop")
    add("--max-calls", type=int, metavar="N", help="the most requests to models, retries included")
    add("--rate", metavar="N", help="the most requests a minute, over the whole cluster")
    add("--redo-fallbacks", action="store_true", help="as for tickreel league")
    for flag in DEADLINES:
        add(flag, metavar="SECONDS", help="as for tickreel league")
    add("--send-env", action="append", default=[], metavar="NAME", help="a variable for workers")
    add("--shard-size", type=int, metavar="N", help="matches in a shard")
    add("--jobs", type=int, default=1, metavar="N", help="matches at once in a shard (default: 1)")
    add("--parallel", type=int, metavar="N", help="the most shards at once")
    add("--tickreel", metavar="PATH", help="the program (default: TICKREEL, or else on the PATH)")
    add("--worker-tickreel", metavar="PATH", help="the workers' own program, in place of this one")
    args = parser.parse_args()
    for name, least in [("max-calls", 0), ("shard-size", 1), ("jobs", 1), ("parallel", 1)]:
        if (value := getattr(args, name.replace("-", "_"))) is not None and value < least:
            parser.error(f"--{name} takes a number from {least} up")
    for name in args.send_env:
        if name not in os.environ:
            # What does not look like a name may be the key itself.
            shown = name if re.fullmatch("[A-Z_]+", name) else "one that was given"
            parser.error(f"--send-env takes the name of a variable, and {shown} is not set")
    return args


def main(args: argparse.Namespace) -> int:
    wanted = args.tickreel or os.environ.get("TICKREEL") or "tickreel"
    if not (found := shutil.which(wanted)):
        sys.exit(f"error: cannot find the program {wanted}: give its path with --tickreel")
    program, league = str(Path(found).absolute()), str(args.league.absolute())
    command = [program, "league", league, f"--out={args.out}"]

    # This also refuses a bad league or option, and a folder that has other work in it.
    options = shared_options(args) + ([f"--rate={args.rate}"] if args.rate else [])
    options += ["--dry-run", "--json"]
    survey = subprocess.run(command + options, capture_output=True, check=False)
    # Its warnings are about this machine's keys, which the workers may not share.
    if survey.returncode or args.dry_run:
        sys.stderr.write(survey.stderr.decode(errors="replace"))
    if survey.returncode:
        return survey.returncode
    plan = json.loads(survey.stdout)
    summary = (
        f"{counted(plan['matches'], 'match', 'matches')}: {plan['played']:,} played,"
        f" {len(plan['missing']):,} to play, {counted(plan['calls'], 'model call', 'model calls')}"
    )
    if args.dry_run:
        print(summary)
        return 0
    say(f"note: {summary}")

    failed = 0
    if plan["missing"]:
        try:
            (args.out / "replays").mkdir(parents=True, exist_ok=True)
            for folder in [args.out, args.out / "replays"]:
                tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            sys.exit(f"error: cannot write in {args.out}: {error.strerror}")
        paths = plan["files"] + ([] if args.worker_tickreel else [program])
        files = {path: (Path(path).read_bytes(), os.access(path, os.X_OK)) for path in paths}
        kit = Kit(args.worker_tickreel or program, league, files)
        connect(args.address or os.environ.get("RAY_ADDRESS") or "local")
        failed = play(kit, plan["missing"], plan["rate"], args)
    status = subprocess.run([*command, "--no-play"], check=False).returncode
    if failed:
        sys.exit(f"error: {counted(failed, 'shard', 'shards')} failed: run again to play the rest")
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(parse()))
    except OSError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        say("note: stopped; run again to play the rest")
        sys.exit(130)
