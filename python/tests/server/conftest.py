import os
import shutil
import socket
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright
from support import SCRIPT

PROMPT = b"> \xff\xf9"


class Server:
    """The installed command, on ports of its own choosing."""

    def __init__(self, folder, arguments):
        self.folder, self.arguments, self.ports = folder, arguments, ["0", "0"]
        self.start()

    def start(self):
        """A second start has the ports of the first."""
        ports = ["--telnet", self.ports[0], "--http", self.ports[1], "--rate", "1000"]
        command = [SCRIPT, "serve", *self.arguments, *ports]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.at = {}
        with self.process.stdout as lines:
            while "Database" not in self.at:
                name, address = next(lines).strip().split(": ")
                self.at[name] = address
        self.ports = [self.at[name].rstrip("/").rpartition(":")[2] for name in ("Telnet", "Web")]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        assert self.process.wait(60) == 0


class Telnet:
    def __init__(self, server):
        self.socket = socket.create_connection(("127.0.0.1", int(server.ports[0])), 60)
        self.greeting = self.read()

    def read(self):
        """Up to a prompt, or the end."""
        data = b""
        while not data.endswith(PROMPT) and (more := self.socket.recv(65536)):
            data += more
        return data.removesuffix(PROMPT).decode(errors="ignore").replace("\r", "").strip()

    def says(self, line):
        self.socket.sendall(f"{line}\r\n".encode())
        return self.read()


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*arguments):
        servers.append(Server(tmp_path, arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def telnet():
    clients = []

    def dial(server):
        clients.append(Telnet(server))
        return clients[-1]

    yield dial
    for client in clients:
        client.socket.close()


@pytest.fixture(scope="module")
def browser():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    program = os.environ.get("WORDGLASS_CHROMIUM") or next(filter(None, found), None)
    if not program:
        pytest.skip("needs Chromium on PATH, or named by WORDGLASS_CHROMIUM")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a page, which must raise nothing, log no fault and ask no other host for anything."""
    contexts, faults = [], []

    def open_page(address, **options):
        contexts.append(browser.new_context(**{"locale": "en", **options}))
        page, own = contexts[-1].new_page(), "/".join(address.split("/")[:3])

        def note(message):
            if message.type == "error" and "WebSocket connection" not in message.text:
                faults.append(message.text)

        page.on("pageerror", faults.append)
        page.on("console", note)
        page.on("dialog", faults.append)
        page.on("request", lambda it: it.url.startswith(own) or faults.append(it.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def type_line(page, line):
    page.locator("#line").fill(line)
    page.locator("#line").press("Enter")
