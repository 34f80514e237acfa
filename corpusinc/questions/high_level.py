"""The company as a whole. The answer is spread over documents that each state one sentence of it, so none is gold."""

import re
from collections.abc import Iterator
from itertools import combinations, zip_longest
from random import Random

from corpusinc.core.records import Fact
from corpusinc.generator.plan.lore import Form, Topic
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.phrases import phrase
from corpusinc.questions.pool import Pool
from corpusinc.questions.wording import shuffled

# What a heading, or else a paragraph, is about: words for the first, words for the second, and the question's phrase.
_THEMES = (
    ("mission|purpose", r"our mission", "about_mission"),
    ("revenue|business model|pricing|money", r"(?:earn|make)s? (?:our )?money|revenue", "about_money"),
    ("compet", r"competitors?|rivals?|we win|beats? us", "about_rivals"),
    ("goal|priorit|strateg", r"this year|we want to|our goals?|priorities", "about_goals"),
    ("product|service", r"our products", "about_products"),
    ("customer|client", r"our (?:customers|clients) are", "about_customers"),
    ("office|location|site", r"our offices", "about_offices"),
    ("value|culture", r"our values", "about_values"),
    ("history", r"founded", "about_history"),
)
Asked = tuple[str, tuple[Fact, ...]]


def _theme(topic: Topic, *, first: bool) -> str | None:
    if topic.name:
        return next((name for words, _, name in _THEMES if re.search(words, topic.name, re.I)), "about_heading")
    if first:
        return "about_business"
    text = " ".join(fact.value for fact in topic.facts)
    return next((name for _, words, name in _THEMES if re.search(words, text, re.I)), None)


def _families(pool: Pool, rng: Random) -> list[list[Asked]]:
    """Return what could be asked, in groups of questions that resemble each other."""
    scaffold, lore = pool.world.scaffold, pool.world.lore

    def say(name: str, **slots: str) -> str:
        return phrase(name, rng, slots | {"company": scaffold.company.name})

    def of(form: Form) -> dict[str, tuple[Fact, ...]]:
        return {topic.name: topic.facts for topic in lore if topic.form == form}

    def apart(form: Form) -> list[tuple[str, str]]:
        names = shuffled([name for name, facts in of(form).items() if facts[0].fact_id in pool.stated], rng)
        return list(zip(names[::2], names[1::2], strict=False))

    themes: dict[tuple[str, str], tuple[Fact, ...]] = {}
    for n, topic in enumerate(lore):
        if topic.form == "overview" and (theme := _theme(topic, first=not n)):
            key = theme, topic.name.lower() if theme == "about_heading" else ""
            themes[key] = themes.get(key, ()) + topic.facts
    overview = [(say(theme, heading=heading), facts) for (theme, heading), facts in themes.items()]
    heads, areas, codenames = of("head"), of("areas"), of("glossary")
    under = sorted({(leaf.path[0].lower(), leaf.path[1]) for leaf in scaffold.leaves if len(leaf.path) > 1})
    departments = []
    for name in (name for name in heads if name in areas):
        own = [area for top, area in under if top == name.lower()]
        unique = [area for area in own if sum(area == other for _, other in under) == 1]
        by_area = len(own) > 1 and unique and rng.random() < 0.6
        question = say("about_area", area=rng.choice(unique)) if by_area else say("about_head", department=name)
        departments.append((question, heads[name] + areas[name]))
    whole = [
        (say(name), tuple(facts[0] for facts in each.values()))
        for name, each in (("about_heads", heads), ("about_areas", areas))
        if len(each) == len({person.department for person in scaffold.employees})
    ]
    return [
        overview[::2],
        departments,
        overview[1::2],
        [(say("about_initiative", initiative=name), facts) for name, facts in of("initiative").items()],
        # A topic of one sentence would be answered by one document, so it is asked together with another.
        [
            (f"{one}? Also, {other}", facts + more)
            for (one, facts), (other, more) in combinations(overview, 2)
            if 1 in (len(facts), len(more))
        ],
        [(say("about_division", one=one, other=other), areas[one] + areas[other]) for one, other in apart("areas")],
        [(say("about_codenames", one=a, other=b), codenames[a] + codenames[b]) for a, b in apart("glossary")],
        whole,
    ]


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    """The groups take turns, so that no one sort of question fills the category."""
    covered = [
        [(q, facts) for q, facts in family if len(facts) > 1 and all(f.fact_id in pool.stated for f in facts)]
        for family in _families(pool, rng)
    ]
    for turn in zip_longest(*(shuffled(family, rng) for family in covered)):
        for asked, facts in filter(None, turn):
            said, gold = tuple(fact.value for fact in facts), tuple(pool.stated[f.fact_id][0] for f in facts)
            yield Candidate(phrase("company", rng, {"asked": asked}), " ".join(said), said, gold)
