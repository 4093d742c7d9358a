"""Wordglass beside TextWorldExpress, on the same work. `compare` installs both and runs this."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import textworld_express

import wordglass

GAMES = {"coin": "coin", "tidy": "twc", "cooking": "cookingworld"}
EPISODE = 50
LANES = 256

Row = tuple[str, float, float]


def rate(work: Callable[[], int], warm_up: float = 0.3) -> float:
    """Units a second on the clock, since the peer works in another process: a median of five."""

    def sample(seconds: float) -> float:
        start, units = time.perf_counter(), 0
        while time.perf_counter() - start < seconds:
            units += work()
        return units / (time.perf_counter() - start)

    sample(warm_up)
    return statistics.median(sample(0.5) for _ in range(5))


def our_steps(task: str) -> float:
    env = wordglass.make(task)

    def episode() -> int:
        info, steps = env.reset()[1], 0
        while info["admissible_commands"] and steps < EPISODE:
            info, steps = env.step(random.choice(info["admissible_commands"]))[4], steps + 1
        return steps

    return rate(episode)


def our_vector_steps(task: str) -> float:
    envs = wordglass.make_vec(task, num_envs=LANES, max_steps=EPISODE, threads=1)
    infos = envs.reset(seed=1)[1]

    def step() -> int:
        nonlocal infos
        infos = envs.step([random.choice(own or [""]) for own in infos["admissible_commands"]])[4]
        return LANES

    return rate(step)


def our_fork(task: str) -> float:
    env = wordglass.make(task)
    info = env.reset(seed=1)[1]
    for _ in range(EPISODE // 2):
        info = env.step(random.choice(info["admissible_commands"] or [""]))[4]
    return 1e6 / rate(lambda: sum(env.fork() is not None for _ in range(100)))


def their_steps(game: str) -> float:
    env = textworld_express.TextWorldExpressEnv(envStepLimit=EPISODE)
    env.load(gameName=game, gameParams="")

    def episode() -> int:
        info = env.reset(seed=random.randrange(10_000), gameFold="train")[1]
        for _ in range(EPISODE):
            info = env.step(random.choice(info["validActions"]))[3]
        return EPISODE

    try:
        return rate(episode, warm_up=10)
    finally:
        env.close()


def output(*command: str | Path) -> list[Any]:
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [json.loads(line) for line in lines.splitlines()]


def main() -> None:
    bench = (sys.executable, "-m", "wordglass", "bench", "--json")
    on_both_cores = output(*bench)
    # All else runs on one core, the peer's JVM included.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    jar = Path(textworld_express.__file__).with_name("textworld-express.jar")
    source = Path(__file__).resolve().with_name("TwxNative.java")
    # The peer reads its data from the working folder.
    os.chdir(jar.parent)
    # A shared machine's speed drifts, so our side is measured before and after the JVM.
    before = output(*bench)
    [jvm] = output("java", "-Xms1g", "-Xmx1g", "-cp", jar, source, "1.5")
    after = output(*bench)

    print("| Task | Work | Wordglass | TextWorldExpress | Ratio |\n|---|---|---|---|---|")
    for ours, *on_one_core in zip(on_both_cores, before, after, strict=True):
        for key in ("steps_per_second", "games_per_second"):
            ours[key] = statistics.mean(run[key] for run in on_one_core)
        task, theirs = ours["task"], jvm[GAMES[ours["task"]]]
        from_python = their_steps(GAMES[task])
        rows: list[Row] = [
            ("Steps a second, native", ours["steps_per_second"], theirs["steps_s"]["median"]),
            ("Steps a second, Python", our_steps(task), from_python),
            ("Steps a second, Python vector", our_vector_steps(task), from_python),
            ("New games a second", ours["games_per_second"], theirs["new_games_s"]["median"]),
            ("Bytes for a live game", ours["bytes_per_game"], theirs["heap_bytes_per_game"]),
        ]
        for work, own, other in rows:
            print(f"| `{task}` | {work} | {own:,.0f} | {other:,.0f} | {own / other:.2f} |")
        forks = f"{ours['fork_ns'] / 1000:.1f}; {our_fork(task):.1f}"
        print(f"| `{task}` | µs for a fork, native; Python | {forks} | | |")
        print(f"| `{task}` | Two cores against one | {ours['two_cores']} | | |")
        sizes = "; ".join(f"{ours[size]:.1f}" for size in ("actions", "reply_chars", "look_chars"))
        print(f"| `{task}` | Mean actions; reply; description | {sizes} | | |")


if __name__ == "__main__":
    main()
