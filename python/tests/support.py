"""Shared by the tests, and importable by the processes that they start."""

import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import wordglass
from wordglass import multi

NAMES = [*wordglass.tasks(), *wordglass.worlds()]
TEAM_TASKS = [task for task in wordglass.tasks() if len(multi.env(task).possible_agents) > 1]
SOLO_TASKS = [task for task in wordglass.tasks() if task not in TEAM_TASKS]
WIN_CLOAK = ["west", "hang the cloak on the hook", "east", "south", "read the message"]
LOSE_CLOAK = ["south", "east", "wait", "north. west. drop cloak. east. south", "read the message"]
ODD_LINES = ["take the key", "the first one", "again", "drop it", "exmaine me", "xyzzy", "", "undo"]


class Hiccups(wordglass.Filter):
    """Uses both randomness and memory."""

    def inbound(self, clause, context):
        if context.random.random() < 0.3:
            context.memory["count"] = context.memory.get("count", 0) + 1
            raise wordglass.Refuse(f"Hiccup {context.memory['count']}.")


def started(world="hall", seed=1, **arguments):
    env = wordglass.make(world, **arguments)
    env.reset(seed=seed)
    return env


def choose(dice, commands):
    return dice.choice(ODD_LINES if dice.random() < 0.3 or not commands else commands)


def wander(env, seed, steps, between=lambda env: env):
    """The log of a seeded walk. `between` may replace the environment before each step."""
    dice, info, log = random.Random(seed), env.info(), []
    for _ in range(steps):
        env = between(env)
        step = env.step(choose(dice, info["admissible_commands"]))
        log.append((step, env.facts()))
        info = env.reset()[1] if step[2] or step[3] else step[4]
    return log


def repickled(value):
    return pickle.loads(pickle.dumps(value))


def in_another_process(function, *arguments):
    """Calls a function in a new interpreter, which has another working folder."""
    code = (
        "import pickle, sys; function, arguments = pickle.load(sys.stdin.buffer);"
        "pickle.dump(function(*arguments), sys.stdout.buffer)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code],
        input=pickle.dumps((function, arguments)),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parent,
        check=True,
    )
    return pickle.loads(done.stdout)


def wander_all(envs, seed, steps):
    return [wander(env, seed, steps) for env in envs]


def blocks(page, sort):
    """The text of each block of one sort in a page of the docs."""
    text = (Path(__file__).parents[2] / page).read_text("utf-8")
    return re.findall(rf"^```{sort}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def command(*arguments, **options):
    """Runs the installed `wordglass` command."""
    return subprocess.run([SCRIPT, *arguments], capture_output=True, encoding="utf-8", **options)


SCRIPT = Path(sys.executable).with_name("wordglass")
