"""Measures leagues, and the batch of model calls in a turn: league.py PATH_TO_TICKREEL"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

ROUNDS = 11
REPLY_SECONDS = 0.2


def run(*command: str | Path, env: dict[str, str] | None = None) -> tuple[float, float]:
    """How many seconds a command takes, and its peak memory in MB."""
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet, env=env)
    peak = 0.0
    # The kernel's own figure for a child starts from this interpreter's size, so it is read live.
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peak = max([peak] + [int(line.split()[1]) for line in status if line.startswith("VmHWM")])
        time.sleep(0.02)
    if process.returncode:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - started, peak * 1024 / 1e6


def league(tickreel: str, matches: int, jobs: int) -> tuple[float, float, float]:
    """Seconds and megabytes for a new league, and seconds to run it again."""
    with tempfile.TemporaryDirectory() as folder:
        file, out = Path(folder, "league.json"), Path(folder, "out")
        policies = {name: name for name in ["rusher", "sentry"]}
        settings = {"seeds": matches // 4, "maps": ["arena", "pool"], "policies": policies}
        file.write_text(json.dumps({"game": "deathmatch", **settings}))
        command: list[str | Path] = [tickreel, "league", file, "--out", out, f"--jobs={jobs}"]
        seconds, memory = run(*command)
        assert json.loads((out / "standings.json").read_text())[0]["matches"] == matches
        return seconds, memory, run(*command)[0]


def machine_gain(tickreel: str) -> float:
    """What a second core is worth just now, to two processes that share nothing."""
    command, seconds = [tickreel, "bench", "deathmatch", "--matches=200"], []
    for count in [1, 2]:
        started = time.perf_counter()
        processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(count)]
        assert [process.wait() for process in processes] == [0] * count
        seconds.append(time.perf_counter() - started)
    return 2 * seconds[0] / seconds[1]


def spread(gains: list[float]) -> str:
    return f"{median(gains):.2f} times as fast ({min(gains):.2f} to {max(gains):.2f})"


class SlowModel(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        time.sleep(REPLY_SECONDS)
        body = json.dumps({"choices": [{"message": {"content": '{"intent": "hunt"}'}}]}).encode()
        self.send_response(200)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 16


def turn(tickreel: str, policy: str) -> float:
    """Milliseconds a turn, over a whole match with that policy in all eight seats."""
    with Server(("127.0.0.1", 0), SlowModel) as server, tempfile.TemporaryDirectory() as folder:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        env = {
            "PATH": os.environ["PATH"],
            "OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}",
        }
        command = [tickreel, "match", "deathmatch", "--json", "--red", policy, "--blue", policy]
        started = time.perf_counter()
        result = json.loads(subprocess.check_output(command, cwd=folder, env=env))
        seconds = time.perf_counter() - started
        server.shutdown()
    assert not any(seat["fallbacks"] for seat in result["seats"])
    return seconds * 1000 / int(result["turns"])


def main(tickreel: str) -> None:
    # They take turns, so that a busy spell on the machine slows them all.
    one, two, yardstick = [], [], []
    for _ in range(ROUNDS):
        one.append(league(tickreel, 600, 1)[0])
        two.append(league(tickreel, 600, 2)[0])
        yardstick.append(machine_gain(tickreel))
    print(f"600 matches: {median(one):.2f} s on one core, {median(two):.2f} s on two")
    print(f"  {spread([alone / both for alone, both in zip(one, two, strict=True)])}")
    print(f"  two separate processes: {spread(yardstick)}")

    for matches in [1000, 10_000]:
        seconds, memory, again = league(tickreel, matches, 2)
        print(f"{matches:,} matches: {seconds:.1f} s, {memory:.1f} MB; run again, {again:.1f} s")

    program = f"exec:while read -r _; do sleep {REPLY_SECONDS}; echo {{at: C2}}; done"
    for name, policy in [("models", "anvil@openai:slow"), ("programs", program)]:
        print(f"eight {name} that each take 200 ms: {turn(tickreel, policy):.0f} ms a turn")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
