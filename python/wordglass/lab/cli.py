"""`wordglass experiment`."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from collections.abc import Sequence

from ..errors import Error
from .plan import load
from .results import Results
from .runner import run
from .terminal import columns, printable

_COMMANDS = ("run", "check", "report", "replay", "retell")


def main(args: Sequence[str]) -> int:
    """Gives 0 when done, whatever the agents did; 1 for a bad file or record; 2 for bad usage."""
    if args and args[0] not in (*_COMMANDS, "-h", "--help"):
        args = ["run", *args]
    try:
        arguments = _parser().parse_args(args)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        print(printable(arguments.command(arguments)), flush=True)
    except BrokenPipeError:
        # The reader has had enough, and Python must not try again as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (Error, OSError) as error:
        print(printable(f"error: {error}"), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. The same command goes on from here.", file=sys.stderr)
        return 128 + signal.SIGINT
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "wordglass experiment", description="Runs an experiment file. `run` can be left out."
    )
    commands = parser.add_subparsers(required=True, metavar="FILE | COMMAND")

    def command(name: str, function: object, first: str, about: str) -> argparse.ArgumentParser:
        own = commands.add_parser(name, help=about, description=about)
        own.set_defaults(command=function)
        own.add_argument("path", metavar=first)
        return own

    add = command("run", _run, "FILE", "Play the episodes that are not yet recorded").add_argument
    add("--out", metavar="FOLDER", help="where results go (default: NAME.results beside the file)")
    add("--workers", type=_count, metavar="N", help="how many processes play (default: 1)")
    add("--ray", nargs="?", const="auto", metavar="ADDRESS", help="play on a running Ray cluster")
    add("--retry", action="store_true", help="play again the episodes that ended in an error")
    add("--set-aside", action="store_true", help="move away episodes that no longer fit the file")
    add("--quiet", action="store_true", help="show no progress")
    command("check", _check, "FILE", "Find the mistakes in a file, and play nothing")
    command("report", _report, "FOLDER", "Write the tables and the report for what is recorded")
    add = command("replay", _replay, "FOLDER", "Verify episodes by playing them again").add_argument
    add("ids", nargs="*", metavar="ID", help="TASK/PIPELINE/AGENT/SEED, to print (default: all)")
    add = command(
        "retell", _retell, "FOLDER", "Tell an episode through another pipeline"
    ).add_argument
    add("id", metavar="ID", help="TASK/PIPELINE/AGENT/SEED")
    add("--locale", metavar="TAG")
    add("--filter", action="append", default=[], metavar="NAME[:key=value,...]")
    add("--pipeline", metavar="FILE")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def _run(arguments: argparse.Namespace) -> str:
    results = run(
        arguments.path,
        arguments.out,
        workers=arguments.workers,
        ray=arguments.ray,
        retry=arguments.retry,
        set_aside=arguments.set_aside,
        progress=not arguments.quiet,
    )
    return _overview(results)


def _check(arguments: argparse.Namespace) -> str:
    plan = load(arguments.path)
    conditions, seeds = len(plan.conditions), len(plan.seeds)
    return f"No mistakes. Conditions: {conditions}. Seeds: {seeds}. Episodes: {conditions * seeds}."


def _report(arguments: argparse.Namespace) -> str:
    results = Results.load(arguments.path)
    results.write_report()
    return _overview(results)


def _replay(arguments: argparse.Namespace) -> str:
    results, ids = Results.load(arguments.path), arguments.ids
    results.verify(*ids)
    verdict = f"Episodes that replay exactly as recorded: {len(ids or results)}."
    return "\n\n".join([*(results[id].transcript() for id in ids), verdict])


def _retell(arguments: argparse.Namespace) -> str:
    retold = Results.load(arguments.path).retell(
        arguments.id, locale=arguments.locale, filters=arguments.filter, pipeline=arguments.pipeline
    )
    return retold.transcript()


def _overview(results: Results) -> str:
    rows = [["task", "pipeline", "agent", "won", "95% interval", "errors", "commonest failure"]]
    for it in results.summaries():
        won, interval = (
            f"{it.endings['won']}/{it.episodes}",
            "{1:.0%} to {2:.0%}".format(*it.success),
        )
        failure = "".join(": ".join(stop) for stop, _ in it.stops.most_common(1))
        rows.append([*it.cell, won, interval, str(it.endings["error"]), failure])
    errors = sum(bool(episode.error) for episode in results)
    advice = f"Episodes that ended in an error: {errors}. --retry plays them again.\n" * bool(
        errors
    )
    return f"{columns(rows)}\n\n{advice}Report: {results.folder / 'report.html'}"
