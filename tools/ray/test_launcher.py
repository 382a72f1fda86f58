"""The launcher on a real Ray cluster of several nodes, all on loopback.

TICKREEL names the program. `cargo xtask test` sets it.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest

TICKREEL = os.environ["TICKREEL"]
LAUNCHER = Path(__file__).with_name("tickreel_ray.py")
PATIENCE = 180  # Seconds after which a hung test fails.
KEY = "key-that-must-not-show"
ORDER = '{"intent": "hold", "at": "C2"}'
SCRIPTED = 'a = "rusher"\nb = "squad"'
PROMPTED = 'a = "rusher"\nb = { policy = "anvil", model = "openai:m" }'

# Each seat notes its process and its folder, and gives no order until the test opens the gate.
GATED_BOT = f"""#!/bin/sh
while read -r _; do
    pwd -P > "$GATE/$$.draft" && mv "$GATE/$$.draft" "$GATE/$$.seat"
    until [ -e "$GATE/open" ]; do sleep 0.05; done
    echo '{ORDER}'
done
"""


@pytest.fixture(scope="module", autouse=True)
def sandbox():
    """Keeps Ray's files in one folder, and the user's keys and cluster out of the tests."""
    # pytest's own folders have paths too long for Ray's sockets.
    with tempfile.TemporaryDirectory(prefix="ray") as folder, pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("RAY_", "ANTHROPIC_", "OPENAI_")):
                patch.delenv(name)
        patch.setenv("HOME", folder)
        patch.setenv("RAY_TMPDIR", folder)
        yield Path(folder)
        until(lambda: not processes_with("RAY_TMPDIR", folder))


@pytest.fixture(scope="module")
def cluster(sandbox):
    """A head that plays nothing, and two nodes of one CPU each."""
    with pytest.MonkeyPatch.context() as patch:
        # As in the launcher's `connect`, and for the same reasons.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # With gRPC's fork handlers, the process that Ray starts for a ray:// client can crash.
        patch.setenv("GRPC_ENABLE_FORK_SUPPORT", "0")
        from ray.cluster_utils import Cluster

        patch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
        cluster = Cluster()
        cluster.client_port = free_port()
        quick = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 500}
        try:
            add_node(cluster, 0, ray_client_server_port=cluster.client_port, _system_config=quick)
            add_node(cluster, 1)
            add_node(cluster, 1)
            yield cluster
        finally:
            cluster.shutdown()


def add_node(cluster, cpus, **options):
    # The object store must hold a debug build of the program.
    room = 200_000_000 + 2 * os.path.getsize(TICKREEL)
    cluster.add_node(
        node_ip_address="127.0.0.1",
        include_dashboard=False,
        num_cpus=cpus,
        object_store_memory=room,
        **options,
    )


class League:
    """A league in a folder of its own, with a copy of the launcher."""

    def __init__(self, root):
        self.root, self.file, self.out = root, root / "work/league/league.toml", root / "out"
        self.gate = root / "gate"
        self.env = {"GATE": str(self.gate)}
        self.started = []
        self.file.parent.mkdir(parents=True)
        self.gate.mkdir()
        shutil.copy(LAUNCHER, root)

    def write(self, policies, seeds=1, settings=""):
        head = f'game = "deathmatch"\nticks = 216\nseeds = {seeds}\n{settings}'
        self.file.write_text(f"{head}\n[policies]\n{policies}\n")

    def write_gated(self, seeds=1):
        script(self.root / "work/bots/bot.sh", GATED_BOT)
        self.write('a = "rusher"\nb = "exec:../bots/bot.sh"', seeds, 'turn_deadline = "off"')

    def start(self, *options):
        league = self.file.relative_to(self.root)
        process = subprocess.Popen(
            [sys.executable, LAUNCHER.name, league, "--out", self.out, *options],
            cwd=self.root,
            env=os.environ | self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.started.append(process)
        return process

    def run(self, *options, status=0):
        return finish(self.start(*options), status)

    def seats(self):
        return {int(path.stem): Path(path.read_text().strip()) for path in self.gate.glob("*.seat")}

    def held_seat(self, launcher):
        """Waits for a seat to reach the gate, and gives its process and its folder."""
        until(lambda: self.seats() or launcher.poll() is not None)
        assert self.seats(), launcher.stdout.read()
        pid, folder = self.seats().popitem()
        return psutil.Process(pid), folder

    def open_gate(self):
        (self.gate / "open").touch()

    def replays(self):
        return replays(self.out)


@pytest.fixture
def league(tmp_path):
    league = League(tmp_path)
    yield league
    league.open_gate()
    for process in league.started:
        process.kill()
        process.wait()
    until(lambda: not processes_with("GATE", str(league.gate)))


@pytest.fixture
def model(league):
    """A stand-in for a model's server. Gives the key of each request so far."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            requests.append(self.headers["Authorization"])
            choice = {"message": {"content": ORDER}, "finish_reason": "stop"}
            body = json.dumps({"choices": [choice]}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        league.env["OPENAI_BASE_URL"] = f"http://127.0.0.1:{server.server_port}/v1"
        league.env["OPENAI_API_KEY"] = KEY
        yield requests
        server.shutdown()


def on(cluster, program=TICKREEL):
    """Most tests leave the program where it is, since a debug build is large."""
    return ["--address", cluster.address, "--worker-tickreel", program, "--send-env", "GATE"]


SEND_KEY = ["--send-env", "OPENAI_API_KEY", "--send-env", "OPENAI_BASE_URL"]


def finish(process, status=0):
    said, _ = process.communicate(timeout=PATIENCE)
    assert process.returncode == status, said
    assert "Traceback" not in said and KEY not in said, said
    return said


def until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def processes_with(name, value):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.pid != os.getpid() and process.environ().get(name) == value:
                found.append(process)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    return path


def replays(out):
    return {path.name: path.read_bytes() for path in out.glob("replays/*.replay")}


def plan(league):
    command = [TICKREEL, "league", league.file, "--out", league.out, "--dry-run", "--json"]
    return json.loads(subprocess.check_output(command, env=os.environ | league.env))


def program_and_worker(seat):
    parents = seat.parents()
    program = next(parent for parent in parents if "--only" in parent.cmdline())
    return program, program.parent()


def test_a_local_ray_keeps_to_loopback_and_ends_with_the_launcher(league):
    league.write_gated()
    launcher = league.start("--worker-tickreel", TICKREEL)
    league.held_seat(launcher)
    family = psutil.Process(launcher.pid).children(recursive=True)
    listening = set()
    for process in family:
        with suppress(psutil.NoSuchProcess):
            assert not any(word.endswith("dashboard.py") for word in process.cmdline())
            listening |= {c.laddr.ip for c in process.net_connections() if c.status == "LISTEN"}
    assert listening and listening <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    league.open_gate()
    finish(launcher)
    assert len(league.replays()) == 2
    until(lambda: all(map(is_gone, family)))


def test_results_are_those_of_a_plain_league_and_a_rerun_plays_nothing(cluster, league):
    league.write(SCRIPTED + '\nc = "sentry"', seeds=2)
    plain = league.root / "plain"
    subprocess.run([TICKREEL, "league", league.file, "--out", plain], check=True)
    assert "playing 3 shards" in league.run("--address", cluster.address, "--shard-size", "5")
    assert len(league.replays()) == 12 and league.replays() == replays(plain)
    assert (league.out / "standings.json").read_bytes() == (plain / "standings.json").read_bytes()

    # Nothing listens there, so no match could be played.
    assert "12 played, 0 to play" in league.run("--address", f"127.0.0.1:{free_port()}")


def test_a_client_address_works(cluster, league):
    league.write(SCRIPTED)
    league.env["RAY_ADDRESS"] = f"ray://127.0.0.1:{cluster.client_port}"
    league.run("--worker-tickreel", TICKREEL)
    assert len(league.replays()) == 2


def test_workers_do_without_the_leagues_folder(cluster, league):
    league.write_gated(seeds=2)
    launcher = league.start(*on(cluster), "--parallel", "1", "--shard-size", "2")
    league.held_seat(launcher)
    (league.root / "work").rename(league.root / "away")
    league.open_gate()
    # The second shard began after the move. Only the report needs the folder.
    said = finish(launcher, status=1)
    assert "played 4 of 4" in said and "warning" not in said
    folders = set(league.seats().values())
    assert len(folders) == 2 and not any(folder.exists() for folder in folders)
    (league.root / "away").rename(league.root / "work")
    assert plan(league)["missing"] == []


@pytest.mark.parametrize("victim", ["worker", "node"])
def test_a_lost_shard_is_played_again_and_its_program_ends(cluster, league, victim):
    league.write_gated()
    launcher = league.start(*on(cluster), "--shard-size", "2")
    seat, folder = league.held_seat(launcher)
    program, worker = program_and_worker(seat)
    if victim == "node":
        above = {parent.pid for parent in worker.parents()}
        [node] = [
            n for n in cluster.worker_nodes if n.all_processes["raylet"][0].process.pid in above
        ]
        cluster.remove_node(node, allow_graceful=False)
    else:
        worker.kill()
    # The gate is still shut, so the first try can never have finished.
    until(lambda: is_gone(program) and is_gone(seat) and not folder.exists())
    league.open_gate()
    assert "a shard was lost" in finish(launcher)
    assert len(set(league.seats().values())) == 2
    assert plan(league)["missing"] == []
    if victim == "node":
        add_node(cluster, 1)


def test_a_shard_that_keeps_killing_its_worker_is_given_up(cluster, league):
    league.write(SCRIPTED)
    killer = script(league.root / "killer", '#!/bin/sh\necho >> "$GATE/tries"\nkill -9 $PPID\n')
    assert "lost 4 times" in league.run(*on(cluster, killer), "--shard-size", "2", status=1)
    assert (league.gate / "tries").read_text() == "\n" * 4


@pytest.mark.parametrize("stop, status", [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_launcher_stops_its_shards(cluster, league, stop, status):
    # A background job ignores SIGINT, and the launcher would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    league.write_gated()
    launcher = league.start(*on(cluster), "--shard-size", "2")
    seat, _ = league.held_seat(launcher)
    program, _ = program_and_worker(seat)
    launcher.send_signal(stop)
    finish(launcher, status)
    until(lambda: is_gone(program) and is_gone(seat))


def test_a_failed_shard_is_explained_and_a_rerun_plays_only_that(cluster, league):
    league.write(SCRIPTED, seeds=2)
    fails_once = f"""#!/bin/sh
        mkdir "$GATE/once" 2>/dev/null || exec "{TICKREEL}" "$@"
        echo "error: no room for $OPENAI_API_KEY" >&2; exit 3"""
    league.env["OPENAI_API_KEY"] = KEY
    options = on(cluster, script(league.root / "program", fails_once))
    said = league.run(*options, "--send-env", "OPENAI_API_KEY", status=1)
    assert "no room for [key]" in said and "status 3" in said and "1 shard failed" in said
    assert len(league.replays()) == 3
    assert "playing 1 shard\n" in league.run(*options)
    assert len(league.replays()) == 4


def test_a_missing_key_is_told_once_and_a_sent_one_is_used(cluster, league, model, sandbox):
    league.write(PROMPTED)
    said = league.run(*on(cluster))
    assert "playing 2 shards" in said and said.count("OPENAI_API_KEY is not set") == 1
    assert model == []

    unanswered, planned = league.replays(), plan(league)["calls"]
    league.run(*on(cluster), *SEND_KEY)
    assert planned > 0 and model == [f"Bearer {KEY}"] * planned
    answered = league.replays()
    assert all(answered[name] != old for name, old in unanswered.items())
    logs = [path for path in sandbox.glob("ray/session_latest/logs/**/*") if path.is_file()]
    assert logs and not any(KEY.encode() in path.read_bytes() for path in logs)


def test_a_second_try_that_goes_worse_leaves_the_first(cluster, league):
    bot = f"""#!/bin/sh
        [ -e "$GATE/broken" ] && exit
        read -r _; echo '{ORDER}'"""
    script(league.file.with_name("bot.sh"), bot)
    league.write('a = "rusher"\nb = "exec:./bot.sh"')
    command = [TICKREEL, "league", league.file, "--out", league.out]
    subprocess.run(command, env=os.environ | league.env, check=True)
    first = league.replays()
    (league.gate / "broken").touch()
    said = league.run(*on(cluster), "--redo-fallbacks")
    assert "2 to play" in said and "falls back" in said
    assert league.replays() == first


def test_the_cap_and_the_rate_are_for_the_whole_cluster(cluster, league, model):
    league.write(PROMPTED, seeds=2, settings="rate = 60000")
    each = plan(league)["missing"][0]["calls"]
    assert f"4 to play, {4 * each} model calls" in league.run("--dry-run")
    assert not league.out.exists()

    spy = f'#!/bin/sh\necho "$@" >> "$GATE/commands"\nexec "{TICKREEL}" "$@"\n'
    options = on(cluster, script(league.root / "spy", spy))
    said = league.run(*options, *SEND_KEY, "--max-calls", str(4 * each - 1))
    assert "left 1 match for another run" in said
    assert len(league.replays()) == 3 and len(model) == 3 * each
    commands = [line.split() for line in (league.gate / "commands").read_text().splitlines()]
    assert [float(words[words.index("--rate") + 1]) for words in commands] == [30000] * 3
    assert sum(int(words[words.index("--max-calls") + 1]) for words in commands) < 4 * each


def test_a_lost_shards_calls_count_against_the_cap(cluster, league, model):
    league.write(PROMPTED)
    killer = script(league.root / "killer", "#!/bin/sh\nkill -9 $PPID\n")
    cap = ["--max-calls", str(plan(league)["calls"]), "--shard-size", "2"]
    said = league.run(*on(cluster, killer), *cap)
    assert said.count("was lost") == 1 and "left 2 matches for another run" in said


@pytest.mark.parametrize(
    "options, status, words",
    [
        (["--tickreel", "nowhere"], 1, "cannot find the program nowhere"),
        (["--shard-size", "0"], 2, "--shard-size takes a number from 1 up"),
        (["--rate", "fast"], 2, "requests a minute"),
        (["--send-env", "NOT_THERE"], 2, "NOT_THERE is not set"),
        (["--send-env", KEY], 2, "the name of a variable"),
        (["--out", "foreign"], 1, "which no league wrote"),
        (["--out", "foreign/index.html/below"], 1, "cannot write in"),
        ([], 1, "cannot use Ray at 127.0.0.1"),
    ],
)
def test_bad_input_is_refused(league, options, status, words):
    league.write(SCRIPTED)
    script(league.root / "foreign/index.html", "mine")
    league.env["RAY_ADDRESS"] = f"127.0.0.1:{free_port()}"
    assert words in league.run(*options, status=status)
    assert not league.replays()


def test_a_bad_league_is_refused_in_the_programs_words(league):
    league.write('a = "rusher"')
    assert "two policies or more" in league.run(status=1)
