"""Plays a record's lines again: to verify it, to go on from it, or to tell it in another way."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from .._files import Files
from .._native import VERSION
from .._setup import Filters, Seat, Source, find_locale, find_world
from ..env import Env
from ..errors import Error
from .game import Game, shares
from .records import Episode, Step


def verify(episode: Episode, folder: Path) -> None:
    """Raises `Error` at the first thing that comes out otherwise than it was recorded."""
    _replay(episode, Game(_seats(episode, folder), episode.seed))


def resume(episode: Episode, folder: Path, steps: int | None) -> Env:
    """The game after the first `steps` lines. They count towards the episode's `max_steps`."""
    if len(episode.pipeline_toml) > 1:
        raise Error(f"{episode.id}: only an episode of one actor can be resumed")
    if steps is not None and not 0 <= steps <= len(episode.steps):
        raise Error(f"{episode.id}: `steps` must be from 0 to {len(episode.steps)}, not {steps}")
    verify(episode, folder)
    [(actor, pipeline)] = episode.pipeline_toml.items()
    copy = episode.locale_folders.get(actor)
    env = Env(
        _source(episode, folder),
        locale=folder / copy if copy else None,
        pipeline=pipeline,
        actor=actor,
        max_steps=episode.max_steps,
    )
    env.reset(seed=episode.seed)
    for step in episode.steps[:steps]:
        env.step(step.command)
    return env


def retell(
    episode: Episode, folder: Path, locale: Source | None, filters: Filters, pipeline: Source | None
) -> Episode:
    """The lines go in as they did, and a second seat for each actor reads what comes of them."""
    language = find_locale(locale)
    seats = _seats(episode, folder, [language])
    onlookers = [Seat(it.world, it.actor, language, pipeline, filters, False) for it in seats]
    game = Game(seats, episode.seed, onlookers)
    opening = game.watched
    steps = [
        dataclasses.replace(step, **shares(step.actor, texts))
        for step, texts in zip(episode.steps, _replay(episode, game), strict=True)
    ]
    return dataclasses.replace(episode, opening=opening, steps=steps)


def _source(episode: Episode, folder: Path) -> Source:
    """The recorded name of a task has its options in it."""
    return folder / episode.world if episode.world.startswith("sources/") else episode.world


def _seats(
    episode: Episode, folder: Path, locales: Sequence[str | Files | None] = ()
) -> list[Seat]:
    own = {actor: find_locale(folder / copy) for actor, copy in episode.locale_folders.items()}
    world = find_world(_source(episode, folder), {}, [*own.values(), *locales], [])
    pipelines = episode.pipeline_toml.items()
    return [Seat(world, actor, own.get(actor), toml, (), False) for actor, toml in pipelines]


def _replay(episode: Episode, game: Game) -> list[dict[str, str]]:
    """Gives what the onlookers read at each step."""

    def expect(what: str, recorded: object, found: object) -> None:
        if recorded != found:
            versions = f"\n  It was recorded by version {episode.version}, and this is {VERSION}."
            raise Error(
                f"{episode.id}: {what} differs\n  recorded: {recorded!r}\n  replayed: {found!r}"
                + versions * (episode.version != VERSION)
            )

    if episode.error and episode.state is None and not episode.steps:
        return []
    expect("the opening", episode.opening, game.opening)
    watched = []
    for number, step in enumerate(episode.steps, 1):
        if step.actor not in game.actors:
            expect(f"the actor of step {number}", step.actor, game.actors)
        again = game.play(step.actor, step.command, step.reply)
        for name in (it.name for it in dataclasses.fields(Step)):
            expect(f"the {name} of step {number}", getattr(step, name), getattr(again, name))
        watched.append(game.watched)
    expect("the score", episode.score, game.score)
    expect("the ending", episode.ending, game.ending(failed=bool(episode.error)))
    expect("the final state", episode.state, game.state())
    return watched
