"""One call of the chat protocol, through the `openai` package.

It does not stream, since a line is shown whole, and does not retry, since a late line is useless.
"""

from __future__ import annotations

import asyncio
from concurrent.futures import Future
from threading import Thread
from typing import TYPE_CHECKING, Any

from thousand.chat.endpoint import Endpoint
from thousand.chat.failures import REST_SECONDS, ChatFailed
from thousand.chat.messages import Messages, bubble

if TYPE_CHECKING:
    import openai

LIMIT_SECONDS = 8.0
MOST_TOKENS = 60
LONGEST_REST = 3600

_BY_STATUS = {401: "key", 403: "key", 404: "missing", 429: "busy"}


def start_asking(endpoint: Endpoint, messages: Messages) -> Future[str]:
    """Call in a thread of its own, so that no bot and no hint ever queues behind a call."""
    future: Future[str] = Future()

    def call() -> None:
        try:
            future.set_result(ask(endpoint, messages))
        except ChatFailed as failure:
            future.set_exception(failure)

    Thread(target=call, name="chat", daemon=True).start()
    return future


def ask(endpoint: Endpoint, messages: Messages) -> str:
    """The model's answer, cut to a bubble. Anything else is a `ChatFailed`."""
    import openai

    try:
        # The client's own limit is on each read, which a trickle of bytes would never reach.
        answer = asyncio.run(asyncio.wait_for(_answer(endpoint, messages), LIMIT_SECONDS))
    except (TimeoutError, openai.APITimeoutError):
        raise ChatFailed("slow") from None
    except openai.APIConnectionError:
        raise ChatFailed("unreachable") from None
    except openai.APIStatusError as error:
        raise _failure(error) from None
    except Exception:
        raise ChatFailed("garbled") from None
    if endpoint.key and endpoint.key in answer:
        raise ChatFailed("garbled")
    if not (line := bubble(answer)):
        raise ChatFailed("empty")
    return line


async def _answer(endpoint: Endpoint, messages: Messages) -> str:
    import openai

    # The client would otherwise send what its own variables hold, which is for another service.
    headers: dict[str, Any] = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.omit)
    headers["Authorization"] = f"Bearer {endpoint.key}" if endpoint.key else openai.omit
    async with openai.AsyncOpenAI(
        base_url=endpoint.url,
        api_key=endpoint.key or "none",
        max_retries=0,
        http_client=openai.DefaultAsyncHttpxClient(
            follow_redirects=False, trust_env=not endpoint.is_local
        ),
    ) as client:
        request: dict[str, Any] = {
            "model": endpoint.model,
            "messages": messages,
            "extra_headers": headers,
        }
        try:
            reply = await client.chat.completions.create(**request, max_tokens=MOST_TOKENS)
        except openai.BadRequestError as error:
            # Local servers know the older name, and some hosted models only the newer.
            if error.param != "max_tokens":
                raise
            reply = await client.chat.completions.create(
                **request, max_completion_tokens=MOST_TOKENS
            )
    text: str = reply.choices[0].message.content or ""
    return text.strip()


def _failure(error: openai.APIStatusError) -> ChatFailed:
    if "insufficient_quota" in (error.code, error.type):
        return ChatFailed("quota", LONGEST_REST)
    wait = error.response.headers.get("retry-after", "")[:6]
    rest = min(max(int(wait), REST_SECONDS), LONGEST_REST) if wait.isdecimal() else REST_SECONDS
    return ChatFailed(_BY_STATUS.get(error.status_code, str(error.status_code)), rest)
