"""Bytes to clean text, and the spellings that the readers treat as equal."""

import re
import unicodedata

from charset_normalizer import from_bytes

from corpusinc.scaffold.problems import Report

# With every code page to choose from, a few accented names are too little to tell cp1252 from its neighbours.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]

_TIDY = str.maketrans(dict.fromkeys("\u00a0\u2007\u202f", " ") | dict.fromkeys("\u00ad\u200b\u2060\ufeff", ""))
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes, report: Report) -> str | None:
    """Return a file's text in NFC, with plain spaces and line feeds."""
    match = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None or "\x00" in str(match):
        report.add(None, "this is not text in a known encoding. Save it as plain text in UTF-8.")
        return None
    return unicodedata.normalize("NFC", re.sub("\r\r\n|\r\n?", "\n", str(match)).translate(_TIDY))


def one_line(text: str) -> str:
    """Collapse white space and straighten quotes. Raise ValueError for a control character."""
    if control := _CONTROL.search(text):
        raise ValueError(f"has the control character U+{ord(control[0]):04X}. Remove it.")
    return " ".join(unicodedata.normalize("NFC", text.translate(_TIDY | _STRAIGHT)).split())


def prose(text: str, report: Report, first_line: int = 1) -> str | None:
    """Return Markdown without its comments and trailing spaces."""
    kept = []
    if control := _CONTROL.search(text):
        line = first_line + text.count("\n", 0, control.start())
        report.add(line, f"the text has the control character U+{ord(control[0]):04X}. Remove it.")
        return None
    *closed, rest = text.split("-->")
    for piece in closed:
        before, opened, _ = piece.partition("<!--")
        kept.append(before if opened else f"{piece}-->")
    if "<!--" in rest:
        line = first_line + text.count("\n", 0, len(text) - len(rest) + rest.index("<!--"))
        report.add(line, 'this comment is never closed. End it with "-->".')
        return None
    lines = "".join([*kept, rest]).translate(_STRAIGHT).split("\n")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in lines)).strip()


def key(text: str) -> str:
    """Return what is left of a key or column name without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def fold(name: str) -> str:
    """Return the form in which two spellings of one name are equal."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return folded.replace(" /", "/").replace("/ ", "/").removeprefix("the ").removesuffix(".")


def bare(name: str) -> str:
    return re.sub("(?i)^(the )+", "", name)


def uncapitalized(name: str) -> str:
    """Lower-case a name, but not words like "IT", "PCs" or "R&D"."""
    return re.sub(r"[\w&]+", lambda word: word[0].lower() if word[0][1:].islower() else word[0], name)


def ascii_words(text: str) -> list[str]:
    """Return the words of a name in lower-case ASCII letters and digits."""
    text = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    if not text.isascii():
        from faker.decode import unidecode  # slow to import, and most names never need it

        text = unidecode(text)
    words = (re.sub("[^a-z0-9]", "", word) for word in text.lower().split())
    return [word for word in words if word]
