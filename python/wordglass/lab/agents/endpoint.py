"""A language model behind any OpenAI-compatible endpoint."""

from __future__ import annotations

import functools
import importlib.util
import os
import re
from string import Formatter
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from ...errors import Error, unknown
from ..document import Document
from ..game import Game
from ..records import writable
from ..redact import redact
from .base import Agent, Move, Player, Recorded, Threads

if TYPE_CHECKING:
    from openai import OpenAI

SYSTEM = (
    "You are playing a text adventure. Reply with one short command in the language of the game, "
    "and nothing else."
)
_FIELDS = ("observation", "commands", "look", "inventory", "score", "actor")
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)


class EndpointError(Exception):
    """A request failed for good."""


class Endpoint(Agent):
    base_url: str
    model: str
    api_key_env: str | None = None
    system: str = SYSTEM
    prompt: str | None = None
    admissible: bool = True
    history: Annotated[int, Field(ge=0)] | None = None
    pattern: str | None = None
    parameters: Recorded = {}  # noqa: RUF012 - pydantic copies it
    timeout: Annotated[float, Field(gt=0, le=86_400)] = 60
    retries: Annotated[int, Field(ge=0)] = 3
    concurrency: Threads = 4

    @field_validator("base_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if "@" in parts.netloc or parts.query:
            raise ValueError("is recorded, so it must have no password and no query")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("must be a URL such as http://127.0.0.1:8080/v1")
        return url

    @field_validator("prompt")
    @classmethod
    def _check_prompt(cls, prompt: str | None) -> str | None:
        for _, name, form, conversion in Formatter().parse(prompt or ""):
            if form or conversion:
                raise ValueError("a field takes no format. A brace itself is written twice")
            if name is not None and name not in _FIELDS:
                raise ValueError(
                    f"{unknown('field', name, _FIELDS)}. A brace itself is written twice"
                )
        return prompt

    @field_validator("pattern")
    @classmethod
    def _check_pattern(cls, pattern: str | None) -> str | None:
        try:
            if re.compile(pattern or "").groups > 1:
                raise ValueError("must have at most one group")
        except re.error as error:
            raise ValueError(f"is no regular expression: {error}") from None
        return pattern

    def prepare(self, document: Document, *place: str) -> None:
        with document.at(*place):
            if importlib.util.find_spec("openai") is None:
                raise Error("an endpoint needs: pip install 'wordglass[openai]'")
        with document.at(*place, "api_key_env"):
            if self.api_key_env is not None and not self._key():
                # What does not look like a name may be the key itself.
                named = re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.api_key_env)
                shown = f", and `{self.api_key_env}` is not" if named else ""
                raise Error(f"must name an environment variable that is set{shown}")
        with document.at(*place, "admissible"):
            if not self.admissible and "{commands}" in (self.prompt or ""):
                raise Error("is false, but the prompt has {commands}")
        with document.at(*place, "parameters"):
            for name in self.parameters.keys() & {"model", "messages", "stream"}:
                raise Error(f"must not set `{name}`")

    def settings(self) -> dict[str, Any]:
        transport = {"api_key_env", "timeout", "retries", "concurrency"}
        return self.model_dump(exclude=transport) | {"prompt": self._template()}

    def threads(self) -> int:
        return self.concurrency

    def start(self, game: Game, actor: str) -> Player:
        turns: list[dict[str, str]] = []

        def play(observation: str, info: dict[str, Any]) -> Move:
            commands = "\n".join(info["admissible_commands"])
            values = info | {"observation": observation, "commands": commands, "actor": actor}
            turns.append({"role": "user", "content": self._template().format_map(values)})
            recent = turns if self.history is None else turns[-2 * self.history - 1 :]
            system = [{"role": "system", "content": self.system}] if self.system else []
            reply, *tokens = self._ask(system + recent)
            # Some servers refuse a conversation that has an empty message.
            turns.append({"role": "assistant", "content": _THOUGHTS.sub("", reply).strip() or "…"})
            command = self._command(reply)
            return Move(command, None if reply == command else reply, *tokens)

        return play

    def _template(self) -> str:
        listed = "\n\nCommands that work now:\n{commands}" if self.admissible else ""
        return "{observation}" + listed if self.prompt is None else self.prompt

    def _key(self) -> str:
        return os.environ.get(self.api_key_env or "OPENAI_API_KEY", "").strip()

    def _ask(self, messages: Any) -> tuple[str, int, int]:
        """The reply and the counts of tokens. All that a server says passes `redact` here."""
        key = self._key()
        try:
            chat = _client(self.base_url, key, self.timeout, self.retries).chat
            answer = chat.completions.create(
                model=self.model, messages=messages, extra_body=self.parameters
            )
        except Exception as error:
            cause = f" ({error.__cause__})" if str(error.__cause__ or "") else ""
            raise EndpointError(redact(f"{type(error).__name__}: {error}{cause}", key)) from None
        try:
            reply = answer.choices[0].message.content or ""
            if not isinstance(reply, str):
                raise TypeError
        except (AttributeError, LookupError, TypeError):
            raise EndpointError(
                redact(f"the answer is no chat completion: {answer}", key)
            ) from None
        counts = (getattr(answer.usage, it, 0) for it in ("prompt_tokens", "completion_tokens"))
        read, written = (count if isinstance(count, int) else 0 for count in counts)
        return redact(writable(reply), key), read, written

    def _command(self, reply: str) -> str:
        """The last match of the pattern or, failing that, the last line that says something."""
        said = _THOUGHTS.sub("", reply)
        lines = [it for it in said.splitlines() if it.strip() and not re.fullmatch(r"```\w*", it)]
        matches = re.findall(self.pattern, said, re.MULTILINE) if self.pattern else []
        return str((matches or lines or [""])[-1]).strip()


@functools.lru_cache(16)
def _client(base_url: str, key: str, timeout: float, retries: int) -> OpenAI:
    from openai import OpenAI

    # The package insists on a key, which a local server does not need.
    return OpenAI(base_url=base_url, api_key=key or "none", timeout=timeout, max_retries=retries)
