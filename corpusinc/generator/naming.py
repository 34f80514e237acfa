"""Turns a thing's name into a noun phrase, with the words that must agree with it."""

import re
from functools import lru_cache

_SINGULAR = {"is": "is", "was": "was", "has": "has", "does": "does", "it": "it", "them": "it", "its": "its"}
_PLURAL = {"is": "are", "was": "were", "has": "have", "does": "do", "it": "they", "them": "them", "its": "their"}
# A wrong "the" reads better than a missing one, so an ending is here only if nearly all its words go without.
_MASS_ENDINGS = re.compile(
    r"(?:ing|ics|ware|bility|safety|security|quality|capacity|continuity|integrity|health|support|access|sign-on"
    r"|management|equipment|enforcement|development|prevention|protection|detection|retention|automation|suppression"
    r"|insurance|assurance|maintenance|compliance|governance|clearance|attendance|performance|assistance|guidance"
    r"|surveillance|finance)$"
)
_COUNTED = re.compile(
    r"(?:meeting|building|listing|setting|briefing|crossing|hearing|opening|offering|posting|ranking|rating|warning"
    r"|drawing|awning|bearing|ceiling|coupling|fitting|housing|railing|siding|string|spring|sling|swing|wing|ring"
    r"|capability|liability)"
)
_NOT_PLURAL = re.compile(r"(?:ss|(?<!men)us|sis|ics|\b(?:alias|atlas|bias|canvas|gas|lens|news|series))$")
# A noun phrase's head comes before the first of these.
_AFTER_HEAD = re.compile(
    r" (?:of|for|to|in|on|at|per|with|from|by|near|between|behind|through|that|which|where|when|who|whose|we"
    r"|our|a|an|the|each|every) "
)


def without_article(name: str) -> str:
    return name[4:] if name.lower().startswith("the ") else name


@lru_cache(maxsize=4096)
def noun_slots(name: str) -> dict[str, str]:
    """Return the `thing` and `name` slots for a name or alias, and the verbs and pronouns that go with them."""
    bare = without_article(name)
    words = bare.split()
    head = _AFTER_HEAD.split(" ".join(words), maxsplit=1)[0].split()[-1]
    # "SDK" alone is a name, but "iOS SDK" is one SDK among others.
    abbreviated = len(words) > 1 and len(head) > 2 and head.isalpha() and head.isupper()
    proper = all(not word.islower() for word in words) and not abbreviated
    mass = _MASS_ENDINGS.search(head) and not _COUNTED.fullmatch(head)
    plural = head.endswith("s") and not _NOT_PLURAL.search(head) and not (proper and head.istitle())
    phrase = bare if bare == name and (proper or mass) else f"the {bare}"
    return {"thing": phrase, "name": bare, **(_PLURAL if plural else _SINGULAR)}
