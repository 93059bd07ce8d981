"""The language model, behind any OpenAI-compatible endpoint."""

import functools
from collections.abc import Sequence
from typing import Any

import openai
from langchain_core.messages import AIMessageChunk, BaseMessage
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from waypost import Error
from waypost_assistant.settings import settings

NO_MODEL = """The assistant has no language model. Start it again with one of these set:
  OpenAI     WAYPOST_ASSISTANT_MODEL=NAME WAYPOST_ASSISTANT_KEY=YOUR_KEY
  Ollama     WAYPOST_ASSISTANT_MODEL=NAME WAYPOST_ASSISTANT_URL=http://127.0.0.1:11434/v1
  llama.cpp  WAYPOST_ASSISTANT_MODEL=any WAYPOST_ASSISTANT_URL=http://127.0.0.1:8080/v1
On the local mesh: `waypost down`, export them, then `waypost up --agents assistant`."""

_SILENCE_SECONDS = 300


async def reply(messages: Sequence[BaseMessage], tools: list[dict[str, Any]]) -> AIMessageChunk:
    """The model's next message, with its calls' arguments as it wrote them. Its text reaches the feed as it comes."""
    model = _model()
    try:
        stream = (model.bind_tools(tools) if tools else model).astream(messages)
        return add_ai_message_chunks(*[chunk async for chunk in stream if isinstance(chunk, AIMessageChunk)])
    except openai.AuthenticationError, openai.PermissionDeniedError:
        cause = "refused the assistant's key. Check WAYPOST_ASSISTANT_KEY."
    except openai.APITimeoutError, TimeoutError:
        cause = f"was silent for {_SILENCE_SECONDS} s."
    except openai.APIConnectionError:
        cause = "is out of reach, or broke off. Check that it is running, and WAYPOST_ASSISTANT_URL."
    except openai.APIError as error:
        # An endpoint may quote the request that it was sent.
        key = settings().key
        cause = f"failed: {(error.message.replace(key, '…') if key else error.message)[:500]}"
    except ValueError:
        cause = "gave no chat completion. Check that WAYPOST_ASSISTANT_URL ends as its API does, as in /v1."
    raise Error("model_failed", f"The model's endpoint {cause}")


@functools.cache
def _model() -> ChatOpenAI:
    given = settings()
    if not (given.model and given.has_model):
        raise Error("no_model", NO_MODEL)
    return ChatOpenAI(
        model=given.model,
        # Both are always given, or OPENAI_API_KEY would be sent to whichever endpoint is set.
        base_url=given.url or "https://api.openai.com/v1",
        api_key=SecretStr(given.key or "none"),
        use_responses_api=False,
        timeout=_SILENCE_SECONDS,
        stream_chunk_timeout=_SILENCE_SECONDS,
    )
