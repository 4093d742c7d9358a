"""Plays 100 seeded games in three ways, counts the failed lines by stage, and forks one episode."""

import random
import sys

from agents import Chooser, Reader

from wordglass import lab

EXPERIMENT = {
    "seeds": 100,
    "max_steps": 30,
    "tasks": {"coin": {"rooms": 6, "split": "test"}},
    "pipelines": {
        "english": {},
        "german": {"locale": "de"},
        "invented-words": {"filters": ["invented-words"]},
    },
    "agents": {"reader": Reader},
}


def show_failures(results: lab.Results) -> None:
    for summary in results.summaries():
        print(f"{summary.cell.pipeline}: won {summary.endings['won']} of {summary.episodes}")
        for (stage, reason), count in summary.stops.most_common():
            print(f"  {count:4} lines stopped in the {stage}: {reason}")


def fork_eight_ways(results: lab.Results, episode: str) -> None:
    """Goes back to just before the first failed line, and lets eight choosers play on."""
    failed = next(index for index, step in enumerate(results[episode].steps) if step.stopped)
    start = results.resume(episode, steps=failed)
    print(f"{episode}, from before step {failed + 1}, `{results[episode].steps[failed].command}`:")
    for number in range(8):
        env, agent, dice = start.fork(), Chooser(), random.Random(number)
        text, info, lines, over = "", env.info(), [], False
        while not over:
            lines.append(agent(text, info | {"random": dice}))
            text, _, terminated, truncated, info = env.step(lines[-1])
            over = terminated or truncated
        ending = "won" if info["won"] else "ran out"
        print(f"  fork {number} began with `{lines[0]}`, and {ending} after {len(lines)} steps")


if __name__ == "__main__":
    results = lab.run(EXPERIMENT, sys.argv[1], progress=False)
    show_failures(results)
    fork_eight_ways(results, "coin/invented-words/reader/0")
