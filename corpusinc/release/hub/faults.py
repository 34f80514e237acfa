"""Turns what huggingface_hub raises into one message, which never holds the token."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
from huggingface_hub import errors, get_token

from corpusinc.core.errors import CorpusincError
from corpusinc.core.text import printable

UNREACHABLE = (httpx2.NetworkError, httpx2.TimeoutException, httpx2.RemoteProtocolError, errors.OfflineModeIsEnabled)
_LOG_IN = 'run "hf auth login" or set HF_TOKEN'


def _words(text: object) -> str:
    """A server may echo the token, and the query of a signed address is a credential too."""
    said = str(text).replace(get_token() or "\0", "…")
    said = re.sub(r"(?<=://)[^/\s]*@|(?<=\w)\?\S+", "", said)
    return " ".join(printable(said).split())[:300].rstrip(".")


def _explain(error: BaseException, *, writing: bool) -> str:
    again = "Run the same command again: what has been sent or fetched is kept."
    while isinstance(error, RuntimeError | errors.LocalEntryNotFoundError) and error.__cause__:
        error = error.__cause__
    if isinstance(error, errors.OfflineModeIsEnabled):
        return "this needs the Hub, and HF_HUB_OFFLINE is set. Unset it."
    if isinstance(error, UnicodeEncodeError | httpx2.LocalProtocolError):  # their text quotes the header
        return f"the token has a character that cannot be sent. Copy it again, and {_LOG_IN}."
    if isinstance(error, httpx2.TransportError):
        return f"the Hub cannot be reached ({type(error).__name__}). Check the network and HF_ENDPOINT. {again}"
    if not isinstance(error, errors.HfHubHTTPError):
        return f"the transfer failed ({_words(error)}). {again}"
    status = error.response.status_code
    said = f"{status}: {_words(error.server_message)}" if error.server_message else status
    if isinstance(error, errors.RevisionNotFoundError):
        return "the repository has no such version. Its page on the Hub lists the tags."
    if isinstance(error, errors.RemoteEntryNotFoundError) and not writing:
        return "this has no manifest.json, so it is not a release. For another benchmark, see: corpusinc import --help"
    if isinstance(error, errors.GatedRepoError):
        return f"this dataset is gated. Ask for access on its page, and {_LOG_IN}."
    if writing and status in (401, 403):
        return f"the Hub refused ({said}). Check the owner's name, and {_LOG_IN} with a token that may write there."
    if isinstance(error, errors.RepositoryNotFoundError) or status in (401, 403):
        return f"there is no such folder, and the Hub shows no such dataset. If it is private, {_LOG_IN}."
    if status == 412:
        return f"someone else committed meanwhile. {again}"
    return f"the Hub answered {said}. {again}"


@contextmanager
def reported(address: str, *, writing: bool = False) -> Iterator[None]:
    try:
        yield
    except (httpx2.HTTPError, httpx2.InvalidURL, errors.XetDownloadError, OSError, RuntimeError, ValueError) as error:
        raise CorpusincError(f"{address}: {_explain(error, writing=writing)}") from None
