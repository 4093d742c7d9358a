"""Our server, with a database on disk, in a generated world."""

from __future__ import annotations

import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
from load import DESCRIPTION, PASSWORD, Client, dial


def world(rooms: int, players: int) -> str:
    """Each player has a ball, and `warp` takes them to it."""
    lines = [f"rooms.room{n}.description = '{DESCRIPTION}'" for n in range(rooms)]
    lines += [f"things.ball{n} = {{ in = 'room{n % rooms}', home = {n} }}" for n in range(players)]
    return "\n".join(lines) + (
        "\nproperties.home = -1\n[actions.warp]\ncommands = 'warp {to}'\nroles.to.takes = 'words'"
        "\ndo = 'move(actor, room(first x of thing: x.home == number(to)))'\nsay = 'Warped.'"
    )


@asynccontextmanager
async def serving(
    program: Path, folder: Path, rooms: int, players: int, *options: str
) -> AsyncIterator[tuple[list[Client], list[psutil.Process]]]:
    folder.mkdir()
    (folder / "world.toml").write_text(world(rooms, players))
    command = [str(program), "serve", ".", "--telnet", "0", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().rpartition(":")[2])
            clients = []
            for number in range(players):
                clients.append(client := await dial(port, number))
                await client.ask(f"create Bot{number} {PASSWORD}", "plastered")
                await client.ask(f"warp {number}", "Warped")
            yield clients, [psutil.Process(server.pid)]
        finally:
            server.terminate()
