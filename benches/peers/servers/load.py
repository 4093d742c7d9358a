"""Telnet clients that look, speak, take and drop, and wait for each reply."""

from __future__ import annotations

import asyncio
import itertools
import random
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import psutil

PASSWORD = "open-sesame-42"
DESCRIPTION = "A plain room with a plastered ceiling."
#: Seconds of play before the measurement starts.
WARM_UP = 3
#: Seconds without a reply that spoil a run.
STUCK = 5


@dataclass(frozen=True)
class Figures:
    commands: int
    seconds: float
    cpu_seconds: float
    #: In milliseconds, sorted.
    latencies: list[float]

    @property
    def per_cpu_second(self) -> float:
        return self.commands / self.cpu_seconds

    def percentile(self, share: float) -> float:
        return self.latencies[int(share * (len(self.latencies) - 1))]


class Client(asyncio.Protocol):
    """Reads all that it is sent, and keeps only enough to find the reply that it waits for."""

    def __init__(self, number: int) -> None:
        self.number, self.tail = number, b""
        self.answered = time.perf_counter()
        self._awaited: tuple[re.Pattern[bytes], asyncio.Future[None]] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        if self._awaited and not self._awaited[1].cancelled():
            self.tail = self.tail[-256:] + data
            if self._awaited[0].search(self.tail):
                self._awaited[1].set_result(None)
                self.answered = time.perf_counter()
                self._awaited = None

    async def ask(self, line: str, reply: str) -> None:
        answered = asyncio.get_running_loop().create_future()
        self._awaited, self.tail = (re.compile(reply.encode()), answered), b""
        self.transport.write(f"{line}\r\n".encode())
        try:
            await asyncio.wait_for(answered, 60)
        except TimeoutError:
            raise SystemExit(f"`{line}` got no reply. The last words: {self.tail!r}") from None

    def script(self) -> Iterator[tuple[str, str]]:
        """Three commands in four are told to the whole room, and two change what is saved."""
        ball = f"ball{self.number}"
        return itertools.cycle(
            [
                ("look", "plastered"),
                ("say Has anyone seen my umbrella today?", "You say"),
                (f"get {ball}", "You (take|pick up)"),
                (f"drop {ball}", "You drop"),
            ]
        )


async def dial(port: int, number: int) -> Client:
    loop = asyncio.get_running_loop()
    return (await loop.create_connection(lambda: Client(number), "127.0.0.1", port))[1]


async def measure(
    clients: Sequence[Client], processes: Sequence[psutil.Process], seconds: float, pace: float
) -> Figures:
    """Each client sends a command every `pace` seconds or, if that is 0, as soon as it can.

    A paced command's latency counts from when it was due, so a late one is not hidden.
    """
    latencies: list[float] = []
    dice = random.Random(0)

    async def play(client: Client) -> None:
        due = time.perf_counter() + dice.random() * pace
        for line, reply in client.script():
            if pace:
                await asyncio.sleep(due - time.perf_counter())
            start = due if pace else time.perf_counter()
            await client.ask(line, reply)
            latencies.append((time.perf_counter() - start) * 1000)
            due += pace

    def cpu() -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in processes))

    players = [asyncio.create_task(play(client)) for client in clients]
    await asyncio.sleep(WARM_UP)
    latencies.clear()
    before = cpu()
    await asyncio.sleep(seconds)
    figures = Figures(len(latencies), seconds, cpu() - before, sorted(latencies))
    # A client that is stuck would lighten the load unnoticed.
    if stuck := [it for it in clients if time.perf_counter() - it.answered > STUCK]:
        raise SystemExit(f"{len(stuck)} clients got no reply. One read last: {stuck[0].tail!r}")
    for player, client in zip(players, clients, strict=True):
        player.cancel()
        client.transport.abort()
    return figures
