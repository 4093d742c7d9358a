"""Runs one load against both servers, and a larger one against ours. `../serve` starts it."""

from __future__ import annotations

import argparse
import asyncio
import re
import resource
import tempfile
from pathlib import Path

import evennia_peer
import wordglass_peer
from load import Figures, measure

ROOM = 24


def row(name: str, figures: Figures, more: str) -> None:
    speeds = f"{figures.commands / figures.seconds:,.0f} | {figures.per_cpu_second:,.0f}"
    waits = " | ".join(f"{figures.percentile(share):.0f} ms" for share in (0.5, 0.99))
    print(f"| {name} | {speeds} | {waits} | {more} |", flush=True)


async def one_room(program: Path, folder: Path, seconds: float) -> None:
    async with evennia_peer.serving(folder / "peer", ROOM) as served:
        theirs = await measure(*served, seconds, pace=0)
    row(f"Evennia, {ROOM} in one room", theirs, "")
    for name, options in {"": [], ", `--rate 1000`": ["--rate", "1000"]}.items():
        place = folder / f"room{len(options)}"
        async with wordglass_peer.serving(program, place, 1, ROOM, *options) as served:
            ours = await measure(*served, seconds, pace=0)
        ratio = ours.per_cpu_second / theirs.per_cpu_second
        row(f"Wordglass, {ROOM} in one room{name}", ours, f"{ratio:.0f} times Evennia's")


async def crowd(program: Path, folder: Path, seconds: float) -> None:
    async with wordglass_peer.serving(program, folder / "crowd", 100, 1000) as (clients, server):
        figures = await measure(clients, server, seconds, pace=1)
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server[0].pid}/status").read_text())
    row("Wordglass, 1,000 in 100 rooms", figures, f"{int(peak[0]) * 1024 / 1e6:.0f} MB at most")


def main() -> None:
    loads = {"room": one_room, "crowd": crowd}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--only", choices=loads)
    arguments = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    print("| Load | Commands a second | Per CPU-second | Median | p99 | |\n" + "|---" * 6 + "|")
    # The usual temporary folder may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=arguments.program.resolve().parent) as folder:
        for name in [arguments.only] if arguments.only else loads:
            asyncio.run(loads[name](arguments.program.resolve(), Path(folder), arguments.seconds))


main()
