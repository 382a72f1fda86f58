"""Loads the Zappy server on loopback: zappy.py PATH_TO_TICKREEL"""

import resource
import selectors
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROUNDS = 3
WARM_UP, SECONDS = 1.0, 5.0
PENDING = 10
# Each takes seven ticks and gets one line, so a client's replies measure the server's clock.
MOVES = [b"Forward\n", b"Look\n", b"Right\n", b"Take food\n", b"Forward\n", b"Set food\n"]
TICKS_A_REPLY = 7


@dataclass
class Case:
    title: str
    frequency: int
    clients: int
    side: int
    has_gui: bool = False
    # One client in so many broadcasts in place of its every Right.
    talkers: int = 0


CASES = [
    Case("20 clients at f=10,000", 10_000, 20, 42),
    Case("the same, with a GUI", 10_000, 20, 42, has_gui=True),
    Case("500 clients at f=100", 100, 500, 42),
    Case("the same on 200 x 200, with a GUI and 50 talkers", 100, 500, 200, True, 10),
]


@dataclass
class Server:
    pid: int
    port: int
    replay: Path

    def field(self, file: str, name: str) -> int:
        """Summed over its threads."""
        tasks = Path(f"/proc/{self.pid}/task").iterdir()
        lines = [line for task in tasks for line in (task / file).read_text().splitlines()]
        return sum(int(line.split()[1]) for line in lines if line.startswith(name))

    def peak_megabytes(self) -> float:
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if "VmHWM" in line) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / 100

    def connect(self, team: str) -> socket.socket:
        client = socket.create_connection(("127.0.0.1", self.port))
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        client.sendall(f"{team}\n".encode())
        greeting = b""
        while greeting.count(b"\n") < 3:
            greeting += client.recv(4096) or sys.exit("the server closed a connection")
        return client


@contextmanager
def serve(tickreel: str, *flags: str) -> Iterator[Server]:
    """Stops it as Ctrl-C would, and verifies what it recorded."""
    with tempfile.TemporaryDirectory() as folder:
        replay = Path(folder) / "load.replay"
        command = [tickreel, "zappy", "-p0", "-n", "a", "--no-hunger", f"--out={replay}", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                yield Server(process.pid, int(process.stdout.readline().split(":")[-1]), replay)
            finally:
                process.send_signal(signal.SIGINT)
                process.communicate()
        subprocess.check_output([tickreel, "verify", str(replay)])


class Player:
    """Sends one command for each reply, so that its queue is always full."""

    def __init__(self, connection: socket.socket, is_talker: bool) -> None:
        self.connection, self.replies, self.sent, self.partial = connection, 0, 0, b""
        self.moves = [b"Broadcast hello\n" if is_talker and b"Right" in it else it for it in MOVES]

    def send(self, count: int) -> None:
        lines = (self.moves[(self.sent + place) % len(MOVES)] for place in range(count))
        self.connection.sendall(b"".join(lines))
        self.sent += count

    def read(self) -> None:
        text = self.partial + (self.connection.recv(1 << 16) or sys.exit("a client was dropped"))
        self.partial = text[text.rfind(b"\n") + 1 :]
        replies = text.count(b"\n") - text.count(b"message ", 0, len(text) - len(self.partial))
        self.replies += replies
        if replies:
            self.send(replies)


def pump(selector: selectors.BaseSelector, seconds: float) -> float:
    started = time.perf_counter()
    while time.perf_counter() < started + seconds:
        for key, _ in selector.select(0.1):
            key.data()
    return time.perf_counter() - started


def load(tickreel: str, case: Case) -> tuple[float, float, float]:
    """The slowest client's ticks a second, and the server's peak megabytes and share of a core."""
    flags = [f"-x{case.side}", f"-y{case.side}", f"-c{case.clients}", f"-f{case.frequency}"]
    with serve(tickreel, *flags) as server, ExitStack() as stack:
        selector = stack.enter_context(selectors.DefaultSelector())
        if case.has_gui:
            gui = stack.enter_context(server.connect("GRAPHIC"))
            selector.register(gui, selectors.EVENT_READ, lambda: gui.recv(1 << 20))
        players = [
            Player(
                stack.enter_context(server.connect("a")),
                bool(case.talkers and n % case.talkers == 0),
            )
            for n in range(case.clients)
        ]
        for player in players:
            selector.register(player.connection, selectors.EVENT_READ, player.read)
            player.send(PENDING)
        pump(selector, WARM_UP)
        before, cpu = [player.replies for player in players], server.cpu_seconds()
        seconds = pump(selector, SECONDS)
        fewest = min(player.replies - count for player, count in zip(players, before, strict=True))
        share = (server.cpu_seconds() - cpu) / seconds
        return fewest * TICKS_A_REPLY / seconds, server.peak_megabytes(), share


def idle(tickreel: str) -> tuple[int, int]:
    """How often it woke and how many bytes it wrote, once its only player had left."""
    with serve(tickreel, "-f10000") as server, server.connect("GRAPHIC"):
        with server.connect("a"):
            time.sleep(0.5)
        # The thread that timed the ticks is kept for ten seconds.
        time.sleep(11)

        def counts() -> list[int]:
            return [server.field("status", "voluntary_ctxt"), server.replay.stat().st_size]

        before = counts()
        time.sleep(SECONDS)
        wakings, written = (now - then for now, then in zip(counts(), before, strict=True))
        return wakings, written


def main(tickreel: str) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4096), most_files))
    has_missed = False
    for case in CASES:
        rates, megabytes, shares = zip(*(load(tickreel, case) for _ in range(ROUNDS)), strict=True)
        print(f"{case.title}: {median(rates):,.1f} ticks a second", end=" ")
        print(f"({min(rates):,.1f} to {max(rates):,.1f}),", end=" ")
        print(f"{max(megabytes):.1f} MB, {median(shares):.0%} of a core")
        has_missed |= median(rates) < 0.95 * case.frequency or max(megabytes) >= 100
    wakings, written = idle(tickreel)
    print(f"Idle for {SECONDS:.0f} s: {wakings} wakings, {written} bytes written")
    if has_missed or wakings or written:
        sys.exit("The Zappy server missed a target")


if __name__ == "__main__":
    main(sys.argv[1])
