"""Times both engines from Python, in CPU time, with the admissible commands on."""

import random
import shutil
import tempfile
import time
from pathlib import Path

import wordglass

#: The steps of an episode.
STEPS = 50
#: How often Wordglass repeats what the reference does once, so that a clock can tell.
REPEATS = 200
LOADS = 10
COPIES = 500


class Race:
    """Both play the same episodes of uniformly random admissible commands."""

    def __init__(self, peer) -> None:
        self.peer, self.games, self.steps, self.copy = peer, 0, 0, 0
        self.loading, self.stepping = [0.0, 0.0], [0.0, 0.0]
        self.kept: list[wordglass.Env] = []

    def run(self, game: Path) -> None:
        dice, commands = random.Random(0), []
        with tempfile.TemporaryDirectory() as folder:
            # Each has a path of its own, or Wordglass would not read it again.
            paths = [Path(shutil.copy(game, tempfile.mkdtemp(dir=folder))) for _ in range(LOADS)]
            start = time.process_time()
            for path in paths:
                env = self._make(path)
            self.loading[0] += (time.process_time() - start) / LOADS
            before = resident()
            self.kept += [self._make(paths[-1]) for _ in range(COPIES)]
            self.copy = max(self.copy, (resident() - before) // COPIES)
        start = time.process_time()
        reference = self.peer.Reference(game)
        state = reference.reset()
        self.loading[1] += time.process_time() - start
        start = time.process_time()
        while len(commands) < STEPS and state["admissible_commands"] and not state["won"]:
            commands.append(dice.choice(state["admissible_commands"]))
            state = reference.step(commands[-1])
        self.stepping[1] += time.process_time() - start
        start = time.process_time()
        for _ in range(REPEATS):
            env.reset(seed=0)
            for command in commands:
                env.step(command)
        self.stepping[0] += (time.process_time() - start) / REPEATS
        self.games, self.steps = self.games + 1, self.steps + len(commands)

    def _make(self, game: Path) -> wordglass.Env:
        env = wordglass.make(game, info=["admissible_commands", "score", "won", "lost"])
        env.reset(seed=0)
        return env

    def __str__(self) -> str:
        if not self.games:
            return ""
        rates = [f"{self.steps / seconds:,.0f}" for seconds in self.stepping]
        loads = [f"{1000 * seconds / self.games:,.1f}" for seconds in self.loading]
        rows = [
            (f"Over {self.games} games", "Wordglass", self.peer.NAME, "ratio"),
            ("steps a second", *rates, f"{self.stepping[1] / self.stepping[0]:,.0f}x"),
            ("ms to load and reset", *loads, f"{self.loading[1] / self.loading[0]:,.0f}x"),
            ("most KB for a copy", f"{self.copy / 1000:.0f}", "", ""),
        ]
        return "".join("{:22}{:>12}{:>12}{:>10}\n".format(*row) for row in rows)


def resident() -> int:
    """The bytes of memory that this process holds, where the system tells."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return sum(int(line.split()[1]) * 1024 for line in lines if line.startswith("VmRSS:"))
