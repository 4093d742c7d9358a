import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordglass import lab
from wordglass.lab.redact import redact

from .bench import SMALL, log_of, run

KEY = "sk-test/Zq81mNv04xKp7Lw2Ry5T"


def completion(content):
    usage = {"prompt_tokens": 10, "completion_tokens": 2}
    return 200, {"choices": [{"message": {"content": content}}], "usage": usage}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"key": self.headers["Authorization"]})
        status, body = self.server.answer(self.server.requests[-1])
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("LAB_PASS", KEY)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.answer = [], lambda request: completion("look")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def experiment(server, seeds=1, steps=1, **agent):
    url = f"http://127.0.0.1:{server.server_port}/v1"
    agent = {"base_url": url, "model": "m", "api_key_env": "LAB_PASS"} | agent
    return SMALL | {"seeds": seeds, "max_steps": steps, "agents": {"model": agent}}


def test_a_request_has_the_conversation_the_key_and_the_parameters(server, tmp_path):
    (episode,) = run(experiment(server, steps=3, history=1, parameters={"top_k": 1}), tmp_path)
    last = server.requests[-1]
    assert [it["role"] for it in last["messages"]] == ["system", "user", "assistant", "user"]
    assert "\ntake apple\n" in last["messages"][-1]["content"]
    assert (last["key"], last["model"], last["top_k"]) == (f"Bearer {KEY}", "m", 1)
    assert (episode.prompt_tokens, episode.completion_tokens) == (30, 6)


def test_the_prompt_is_configurable_and_a_key_is_optional(server, tmp_path):
    (episode,) = run(experiment(server, admissible=False, api_key_env=None), tmp_path / "a")
    run(experiment(server, system="", prompt="{{{score}}} {inventory}"), tmp_path / "b")
    assert server.requests[0]["messages"][-1]["content"] == episode.opening["player"]
    assert [it["content"][:8] for it in server.requests[1]["messages"]] == ["{0} You "]


@pytest.mark.parametrize(
    ("reply", "pattern", "command"),
    [
        ("", None, ""),
        (None, None, ""),
        ("<think>go north\n</think>\nHm.\n```\ntake apple\n```\n", None, "take apple"),
        ("<think>It was cut off", None, ""),
        ("I <a>jump</a>, or <a>take apple</a>.\nYes.", "<a>(.*?)</a>", "take apple"),
        ("\ud800", None, "\ufffd"),
    ],
)
def test_the_command_is_drawn_from_the_reply(server, tmp_path, reply, pattern, command):
    server.answer = lambda request: completion(reply)
    (episode,) = run(experiment(server, steps=2, pattern=pattern), tmp_path)
    assert ([it.command for it in episode.steps], episode.error) == ([command] * 2, None)
    assert all(it["content"] for it in server.requests[-1]["messages"])


def test_a_passing_error_is_retried(server, tmp_path):
    answers = iter([(500, {}), (429, {}), completion("look")])
    server.answer = lambda request: next(answers)
    (episode,) = run(experiment(server), tmp_path)
    assert (episode.error, len(server.requests)) == (None, 3)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((500, {}), "InternalServerError"),
        ((200, {"choices": []}), "no chat completion"),
        ((200, {"error": "busy"}), "busy"),
        ((200, b"<html>"), "EndpointError"),
        (completion(["a list"]), "no chat completion"),
    ],
)
def test_a_lasting_error_fails_the_episode_until_it_is_retried(server, tmp_path, answer, words):
    server.answer = lambda request: answer
    (episode,) = run(experiment(server, retries=1), tmp_path)
    assert words in episode.error
    server.answer = lambda request: completion("look")
    assert run(experiment(server), tmp_path).episodes == [episode]
    assert [it.error for it in run(experiment(server), tmp_path, retry=True)] == [None]


def test_silence_times_out(server, tmp_path):
    over = threading.Event()
    server.answer = lambda request: over.wait() and completion("late")
    try:
        (episode,) = run(experiment(server, timeout=0.1, retries=0), tmp_path)
    finally:
        over.set()
    assert "APITimeoutError" in episode.error


def test_requests_run_side_by_side_and_the_log_does_not_show_it(server, tmp_path):
    alone = run(experiment(server, seeds=4, concurrency=1), tmp_path / "a")
    meeting = threading.Barrier(4, timeout=60)
    server.answer = lambda request: (meeting.wait(), completion("look"))[1]
    assert log_of(run(experiment(server, seeds=4), tmp_path / "b")) == log_of(alone)


def test_an_echoed_key_reaches_nothing(server, tmp_path, capfd):
    echoes = [
        lambda key: completion(f"{key}\nsay {key}"),
        lambda key: (401, {"error": {"message": f"Bad key {key[:-5]}..."}}),
        lambda key: (200, {"seen": key}),
        lambda key: (400, {"error": {"message": key.replace("/", "%2F")}}),
    ]
    server.answer = lambda request: echoes.pop(0)(request["key"])
    lab.run(experiment(server, seeds=4, concurrency=1), tmp_path)
    assert all(
        b"[redacted]" in it for it in (tmp_path / "episodes.jsonl").read_bytes().splitlines()
    )
    written = "".join(it.read_text("utf-8") for it in tmp_path.iterdir())
    assert "Zq81" not in written + "".join(capfd.readouterr())


def test_redaction_leaves_the_rest():
    assert redact(f"{KEY} a {KEY[3:20].upper()} b", KEY) == "[redacted] a [redacted] b"
    assert redact("x lamp", "x") == "x lamp"
