"""Turns a thing's name into a noun phrase, with the words that must agree with it."""

from functools import lru_cache

_SINGULAR = {"is": "is", "was": "was", "has": "has", "does": "does", "it": "it", "them": "it", "its": "its"}
_PLURAL = {"is": "are", "was": "were", "has": "have", "does": "do", "it": "they", "them": "them", "its": "their"}
_MASS_ENDINGS = (
    "ing",
    "ance",
    "ety",
    "ity",
    "management",
    "equipment",
    "enforcement",
    "development",
    "sign-on",
    "ics",
    "prevention",
    "protection",
    "detection",
    "retention",
    "automation",
    "suppression",
    "ware",
    "health",
    "support",
    "access",
)
_COUNTED = ("meeting", "building", "listing", "setting", "briefing", "instance", "allowance", "facility", "string")
_PREPOSITIONS = ("of", "for", "to", "in", "on", "at", "per", "with")


@lru_cache(maxsize=4096)
def noun_slots(name: str) -> dict[str, str]:
    """Return the `thing` and `name` slots for a name or alias, and the verbs and pronouns that go with them."""
    bare = name[4:] if name.lower().startswith("the ") else name
    words = bare.split()
    head = next((words[n - 1] for n, word in enumerate(words) if n and word in _PREPOSITIONS), words[-1])
    proper = all(not word.islower() for word in words)
    mass = head.endswith(_MASS_ENDINGS) and head not in _COUNTED
    plural = head.endswith("s") and not head.endswith(("ss", "us", "sis", "ics")) and not (proper and head.istitle())
    phrase = bare if bare == name and (proper or mass) else f"the {bare}"
    return {"thing": phrase, "name": bare, **(_PLURAL if plural else _SINGULAR)}
