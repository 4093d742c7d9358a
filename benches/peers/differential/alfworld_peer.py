"""ALFWorld as the reference, and more games in its format."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import textworld
from alfworld.agents.environment.alfred_tw_env import AlfredDemangler

NAME = "ALFWorld"
EXTENSION = ".tw-pddl"
MARKER = b'"pddl_domain"'
FIELDS = ["admissible_commands", "won", "score"]
HAS_TEXT = True

#: For each treatment: what an object must allow, what it becomes, and the receptacle that does it.
TREATMENTS = [
    ("cleanable", "isClean", "SinkBasinType"),
    ("heatable", "isHot", "MicrowaveType"),
    ("coolable", "isCool", "FridgeType"),
]


class Reference:
    def __init__(self, game: Path) -> None:
        infos = textworld.EnvInfos(won=True, admissible_commands=True)
        self.env = textworld.start(str(game), infos, wrappers=[AlfredDemangler])

    def reset(self) -> dict:
        state = self.env.reset()
        return {**state, "text": state.feedback, "score": int(state["won"])}

    def step(self, command: str) -> dict:
        state, _, _ = self.env.step(command)
        return {**state, "text": state.feedback}


def variants(game: Path, count: int, folder: Path, dice: random.Random) -> Iterator[Path]:
    """First the same problem under the package's newer rules, and then new problems under both."""
    old = json.loads(game.read_bytes())
    data = files("alfworld") / "data"
    task = re.search(r"Your task is to: (.*?)\.?\"", old["grammar"])[1]
    new = {
        "pddl_domain": (data / "alfred.pddl").read_text(),
        "grammar": (data / "alfred.twl2").read_text().replace("UNKNOWN GOAL", task),
    }
    for number in range(count):
        problem = rearranged(old["pddl_problem"], dice) if number else old["pddl_problem"]
        rules = dice.choice([old, new]) if number else new
        path = folder / f"{game.stem}-variant-{number + 1}{EXTENSION}"
        path.write_text(json.dumps({**old, **rules, "pddl_problem": problem}))
        yield path


def rearranged(problem: str, dice: random.Random) -> str:
    """Receptacles come to share places, objects are put anywhere, and the goal is a new one."""
    head, init = problem[: problem.index("(:goal")].split("(:init")
    facts = defaultdict(list)
    for fact in re.findall(r"\((\w+(?: \w+)+)\)", init):
        predicate, *row = fact.split()
        facts[predicate].append(tuple(row))
    places = [place for _, place in facts["receptacleAtLocation"]]
    at = {receptacle: dice.choice(places) for receptacle, _ in facts["receptacleAtLocation"]}
    things = [thing for (thing,) in facts["pickupable"] + facts["toggleable"]]
    homes = {thing: dice.choice(list(at)) for thing in things}
    facts["receptacleAtLocation"] = list(at.items())
    facts["inReceptacle"] = [*homes.items(), (dice.choice(things), dice.choice(list(at)))]
    facts["objectAtLocation"] = [(thing, at[home]) for thing, home in homes.items()]
    lines = [f"({name} {' '.join(row)})\n" for name, rows in facts.items() for row in rows]
    goal = dice.choice(dice.choice([kind for kind in goals(facts) if kind]))
    return f"{head}(:init\n{''.join(lines)})\n(:goal {goal}))"


def goals(facts: dict[str, list[tuple[str, ...]]]) -> list[list[str]]:
    """For each task type, the goals that can be reached."""
    kinds, present = dict(facts["objectType"]), {kind for _, kind in facts["receptacleType"]}
    loose = [kinds[thing] for (thing,) in facts["pickupable"]]
    fits = [(home, kind) for home, kind in facts["canContain"] if home in present and kind in loose]

    def placed(home: str, kind: str, more: str = "") -> str:
        parts = f"(objectType ?o {kind}) (receptacleType ?r {home}) (inReceptacle ?o ?r) {more}"
        return f"(exists (?r - receptacle) (exists (?o - object) (and {parts})))"

    def second(kind: str) -> str:
        parts = f"(not (= ?o ?p)) (objectType ?p {kind}) (inReceptacle ?p ?r)"
        return f"(exists (?p - object) (and {parts}))"

    lit = (
        "(exists (?t - object ?r - receptacle ?a - agent ?l - location) (and (isToggled ?t)"
        " (receptacleAtLocation ?r ?l) (atLocation ?a ?l) (inReceptacle ?t ?r)))"
    )
    held = "(exists (?o - object ?a - agent) (and (objectType ?o {}) (holds ?a ?o)))"
    treated = [
        [
            placed(home, kind, f"({allows} ?o) ({becomes} ?o)")
            for home, kind in fits
            if tool in present and any(kinds[thing] == kind for (thing,) in facts[allows])
        ]
        for allows, becomes, tool in TREATMENTS
    ]
    return [
        [placed(home, kind) for home, kind in fits],
        [placed(home, kind, second(kind)) for home, kind in fits if loose.count(kind) > 1],
        [f"(and {lit} {held.format(kind)})" for kind in loose if facts["toggleable"]],
        *treated,
    ]
