"""Sorts a server's errors into those to retry, those that fail one call and those that end the run."""

import json
import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from corpusinc.core.errors import CorpusincError
from corpusinc.core.text import printable
from corpusinc.llm.access import SERVER_KEY, Access
from corpusinc.llm.calls import CallFailed
from corpusinc.llm.spec import ModelSpec

_NO_MONEY = re.compile(
    r"insufficient_quota|credit.balance|spend_limit|usage_limit_exceeded|billing_error|billing_hard_limit"
    r"|reached your specified .{0,20}usage limits",
    re.I,
)
_NO_MODEL = re.compile(
    r"model_not_found|(?:invalid|unknown|not a valid) model|model \S+ (?:not found|does not exist)", re.I
)
_BAD_KEY = re.compile(r"invalid.api.key|api.key.(?:not.valid|invalid)|incorrect api key", re.I)
# These come with a status that usually concerns the account, but concern one request.
_THIS_CALL = re.compile(r"moderation|flagged|request too large", re.I)
# A gateway gave up, but the model behind it may have finished.
_MAYBE_BILLED = (502, 504, 524)
_LONGEST_WAIT = 900
_LONGEST_MESSAGE = 300


@dataclass
class Transient(Exception):
    """A fault that another try may not meet."""

    cause: str
    maybe_billed: bool = False
    rate_limited: bool = False
    unreachable: bool = False
    retry_after: float | None = None


def classify(spec: ModelSpec, access: Access, status: int, body: str, headers: Mapping[str, str]) -> Exception:
    said = f"HTTP {status}: {_message(body, access)}".rstrip(".: ")
    if status == 402 or (status < 500 and _NO_MONEY.search(body)):
        return CorpusincError(f"{spec} is out of credit or quota ({said}). Add some, then run the same command again.")
    if status == 401 or (status == 400 and _BAD_KEY.search(body)):
        return CorpusincError(f"{spec} did not accept the key ({said}). {_key_advice(spec, access)}")
    if status in (403, 429) and _THIS_CALL.search(body):
        return CallFailed(said)
    if status == 403:
        return CorpusincError(f"{spec} denied access ({said}). {_key_advice(spec, access)}")
    if status in (404, 405) or (status < 500 and _NO_MODEL.search(body)):
        ending = ", which usually ends in /v1" if spec.provider == "openai" else ""
        advice = "" if access.official else f", and the URL {access.url}{ending}"
        return CorpusincError(f"{spec} was not found ({said}). Check the model's name{advice}.")
    if status < 400:
        return CorpusincError(f"{spec} redirects (HTTP {status}), and keys do not follow. Give the server's final URL.")
    if status < 500 and status not in (408, 409, 429):
        return CallFailed(said)
    wait = _retry_after(headers)
    if wait and wait > _LONGEST_WAIT:
        return CorpusincError(
            f"{spec} asks for a wait of {wait / 60:,.0f} minutes ({said}). Run the command again then."
        )
    return Transient(said, maybe_billed=status in _MAYBE_BILLED, rate_limited=status in (429, 529), retry_after=wait)


def _key_advice(spec: ModelSpec, access: Access) -> str:
    if access.login:
        return "Check the user and password in its URL."
    if access.key_variable == SERVER_KEY:
        return f"Put this server's key in {SERVER_KEY}; {spec.provider.upper()}_API_KEY is not sent to other servers."
    return f"Check {access.key_variable}."


def _message(body: str, access: Access) -> str:
    with suppress(ValueError, TypeError, KeyError):
        error = json.loads(body)["error"]
        body = str(error["message"] if isinstance(error, dict) else error)
    # OpenAI quotes the two ends of a wrong key.
    body = re.sub(r"\bsk-[\w*-]+", "[hidden]", access.redact(body))
    return " ".join(printable(body).split())[:_LONGEST_MESSAGE]


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) * unit) and seconds >= 0:
                return seconds
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return None
