"""Plays one game in both engines."""

import random
from collections.abc import Iterator
from pathlib import Path

import wordglass

#: The share of commands that are meant to be invalid.
INVALID = 0.25


class Mismatch(Exception):
    pass


class Pair:
    """One game in both engines. Each step is checked."""

    def __init__(self, peer, game: Path) -> None:
        self.peer, self.agreed = peer, 0
        self.ours, self.theirs = wordglass.make(game, info=peer.FIELDS), peer.Reference(game)
        #: Each command that has at some time been admissible.
        self.known: set[str] = set()

    def reset(self) -> None:
        self.typed: list[str] = []
        self._check(*self.ours.reset(seed=0), self.theirs.reset())

    def step(self, command: str) -> None:
        self.typed.append(command)
        text, *_, info = self.ours.step(command)
        self._check(text, info, self.theirs.step(command))

    def _check(self, text: str, info: dict, expected: dict) -> None:
        for field, own in {**info, **({"text": text} if self.peer.HAS_TEXT else {})}.items():
            if own != expected[field]:
                raise Mismatch(
                    f"after {self.typed}, `{field}` differs\n"
                    f"  Wordglass: {own!r}\n  {self.peer.NAME}: {expected[field]!r}"
                )
        self.won, self.valid = expected["won"], expected["admissible_commands"]
        self.known.update(self.valid)
        self.agreed += 1


def compare(peer, game: Path, walks: int, steps: int, dice: random.Random):
    """Gives the number of steps that agree, and the first mismatch, if there is one.

    The first episode is the walkthrough, which must win, and a walk on from there. The others are
    walks from the start.
    """
    pair = Pair(peer, game)
    try:
        pair.reset()
        for command in pair.ours.walkthrough():
            pair.step(command)
        if not pair.won:
            raise Mismatch(f"the walkthrough does not win: {pair.typed}")
        for episode in range(1 + walks):
            if episode:
                pair.reset()
            for command in walk(pair, steps, dice):
                pair.step(command)
    except Mismatch as mismatch:
        return pair.agreed, str(mismatch)
    return pair.agreed, None


def walk(pair: Pair, steps: int, dice: random.Random) -> Iterator[str]:
    """The verb is drawn first, or nearly every step would be one of many ways to go."""
    for _ in range(steps):
        if not pair.valid or dice.random() < INVALID:
            yield spoilt(sorted(pair.known), dice)
        else:
            verb = dice.choice(sorted({command.split()[0] for command in pair.valid}))
            yield dice.choice([command for command in pair.valid if command.split()[0] == verb])


def spoilt(known: list[str], dice: random.Random) -> str:
    """A command that is out of date, spliced from two, nearly right, or no command at all."""
    command, other = dice.choice(known), dice.choice(known)
    verb, _, rest = command.partition(" ")
    nearly = [
        command.upper(),
        f"{command}.",
        f" {command}\n",
        command.replace(" ", "\t", 1),
        command.replace(" ", "  ", 1),
        command.replace("e", "\N{FULLWIDTH LATIN SMALL LETTER E}", 1),
        command[:-1],
        f"{verb} the {rest}",
        f"{command} then {other}",
    ]
    spliced = " ".join(command.split()[:-2] + other.split()[-2:])
    stray = dice.choice(["", "undo", "again", "restart", "quit", "help", "think: where is it?"])
    return dice.choice([command, spliced, dice.choice(nearly), dice.choice(nearly), stray])
