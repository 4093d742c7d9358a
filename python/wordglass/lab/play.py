"""Plays one episode."""

from __future__ import annotations

import itertools
from contextlib import nullcontext

from .agents import Move
from .agents.dice import global_dice, seed_of
from .faults import describe
from .game import Game
from .plan import Condition
from .records import Episode, writable


def play(condition: Condition, seed: int) -> Episode:
    """The actors take turns. Whatever an agent raises ends this episode, and no more."""
    game, agent = Game(condition.seats, seed), condition.agent
    moves: list[Move] = []
    fault = None
    try:
        with nullcontext() if agent.threads() else global_dice(seed_of(game, "")):
            players = [(actor, agent.start(game, actor)) for actor in game.actors]
            rounds = itertools.repeat(players, condition.setup.max_steps)
            for actor, player in itertools.chain.from_iterable(rounds):
                if game.won or game.lost:
                    break
                if move := player(*game.observe(actor)):
                    moves.append(move)
                    game.play(actor, writable(move.command), move.reply)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        fault = describe(error)
    return Episode(
        **vars(condition.setup),
        seed=seed,
        ending=game.ending(failed=bool(fault)),
        score=game.score,
        error=fault,
        prompt_tokens=sum(move.prompt_tokens for move in moves),
        completion_tokens=sum(move.completion_tokens for move in moves),
        state=game.state(),
        opening=game.opening,
        steps=game.steps,
    )


def died(condition: Condition, seed: int) -> Episode:
    """The record of an episode that took its process with it."""
    error = "the process that played this episode died"
    return Episode(**vars(condition.setup), seed=seed, ending="error", error=error)
