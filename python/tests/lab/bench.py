"""Shared by the lab's tests."""

import time

from wordglass import lab

SMALL = {"seeds": 2, "max_steps": 4, "tasks": ["hall"], "agents": ["random"]}

#: Files of every kind, and agents that draw from every source of chance.
EVERYTHING = """
    seeds = 3
    max_steps = 6
    tasks = ["opera", "relay"]
    [pipelines]
    plain = {}
    local = { locale = "./en-TV", pipeline = "own.toml", filters = "typos" }
    [agents]
    random = "random"
    own = { callable = "code/agent.py:Agent", files = "data/*.txt" }
"""
NEIGHBOURS = {
    "own.toml": 'extends = "strict"',
    "code/kit/more.py": "# In a namespace package.\n",
    "code/data/word.txt": "look",
    "code/helper.py": """
        import random
        from kit import more
        drawn_on_import, pick = random.random(), random.choice
    """,
    "code/agent.py": """
        from pathlib import Path
        import numpy
        from helper import pick

        class Agent:
            def __call__(self, observation, info):
                if info["random"].random() < 0.05:
                    raise ValueError("unlucky")
                if numpy.random.rand() < 0.3:
                    return (Path(__file__).parent / "data" / "word.txt").read_text()
                return pick(info["admissible_commands"])
    """,
}


def write_everything(write):
    """It needs the fixtures `cloak` and `dialect`."""
    for name, text in NEIGHBOURS.items():
        write(text, name)
    return write(EVERYTHING)


def run(experiment, out=None, **options):
    return lab.run(experiment, out, **{"report": False, "progress": False} | options)


def log_of(results):
    return (results.folder / "episodes.jsonl").read_bytes()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
