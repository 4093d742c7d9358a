"""Evennia as it is installed, but on loopback alone, with no web server and no throttles."""

from __future__ import annotations

import asyncio
import os
import socket
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
from load import DESCRIPTION, PASSWORD, Client, dial

SETTINGS = """
TELNET_INTERFACES = ["127.0.0.1"]
TELNET_PORTS = [{telnet}]
AMP_HOST = AMP_INTERFACE = "127.0.0.1"
AMP_PORT = {amp}
WEBSERVER_ENABLED = WEBCLIENT_ENABLED = WEBSOCKET_CLIENT_ENABLED = False
MAX_CONNECTION_RATE = MAX_COMMAND_RATE = 100000
CREATION_THROTTLE_LIMIT = None
"""

SETUP = """
import evennia

def at_initial_setup():
    from typeclasses.accounts import Account
    room = evennia.search_object("#2")[0]
    room.db.desc = "{description}"
    for number in range({players}):
        evennia.create_object(key=f"ball{{number}}", location=room)
        Account.create(username=f"Bot{{number}}", password="{password}")
    open("ready", "w").close()
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@asynccontextmanager
async def serving(
    folder: Path, players: int
) -> AsyncIterator[tuple[list[Client], list[psutil.Process]]]:
    owner = {"USERNAME": "owner", "PASSWORD": PASSWORD, "EMAIL": ""}
    environment = os.environ | {f"EVENNIA_SUPERUSER_{key}": it for key, it in owner.items()}

    def evennia(*arguments: str, cwd: Path = folder) -> None:
        command = ["evennia", *arguments]
        subprocess.run(command, cwd=cwd, env=environment, check=True, stdout=subprocess.DEVNULL)

    evennia("--init", folder.name, cwd=folder.parent)
    port, conf = free_port(), folder / "server" / "conf"
    with (conf / "settings.py").open("a") as settings:
        settings.write(SETTINGS.format(telnet=port, amp=free_port()))
    setup = SETUP.format(description=DESCRIPTION, players=players, password=PASSWORD)
    (conf / "at_initial_setup.py").write_text(setup)
    evennia("migrate")
    try:
        evennia("start")
        for _ in range(120):
            if not (folder / "ready").exists():
                await asyncio.sleep(1)
        # It restarts itself after its first setup.
        await asyncio.sleep(15)
        clients = [await dial(port, number) for number in range(players)]
        await asyncio.sleep(3)
        for client in clients:
            await client.ask(f"connect Bot{client.number} {PASSWORD}", "plastered")
        pids = [(folder / "server" / f"{part}.pid").read_text() for part in ("portal", "server")]
        yield clients, [psutil.Process(int(pid)) for pid in pids]
    finally:
        evennia("stop")
