"""What a build would ask of its models, worked out from the very requests that it would send."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from corpusinc.core.options import Options
from corpusinc.core.vocabulary import EXTENDED_TYPES
from corpusinc.generator.model.language import translation_request
from corpusinc.generator.model.mending import mend_request
from corpusinc.generator.model.orders import Orders, groups
from corpusinc.generator.model.writer import sources_of
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.generator.records import Brief, Draft, Part
from corpusinc.llm import ModelSpec, Request
from corpusinc.llm.calls import Tokens
from corpusinc.llm.prices import find_price
from corpusinc.llm.replies import schema_text
from corpusinc.llm.settings import Models
from corpusinc.noise import by_model
from corpusinc.noise.shuffle import likely_mistakes
from corpusinc.running.driver import facts_of
from corpusinc.running.unit import prepare
from corpusinc.running.writers import Writers

# Assumptions, since they depend on the model: the documents that are written again, and the facts that need mending.
RETRY_SHARE = 0.05
MEND_SHARE = 0.08
_PART_CHARACTERS = 300
_SAMPLE_DOCS = 15_000
_CHARACTERS_A_TOKEN = 4.0
_JSON_OVERHEAD = 1.3  # characters of a reply for each of prose
_SHORTEST_CACHED = 1024
# Calls, input and output to confirm, reword and answer a question. The prompts need the documents, so this is typical.
_A_QUESTION = (3.6, 1100, 130)


@dataclass(slots=True)
class Stage:
    """`cached_tokens` is the part of the input that repeats a prefix long enough for providers to cache."""

    name: str
    model: str
    documents: int
    calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: float


@dataclass(frozen=True, slots=True)
class Forecast:
    """`characters` is the prose that models are asked for."""

    stages: tuple[Stage, ...]
    characters: int

    @property
    def cost(self) -> float:
        return sum(stage.cost for stage in self.stages)


def _tokens(text: str) -> float:
    wide = len(text) - len(text.encode("ascii", "ignore"))
    return (len(text) - wide) / _CHARACTERS_A_TOKEN + wide


def _stand_in(brief: Brief) -> Draft:
    return Draft("x" * 40, (Part(brief.people[0].name, "x" * brief.length),))


def _requests(sequence: Sequence, unit: Unit, orders: Orders) -> Iterator[tuple[str, Request[Any], float, int]]:
    """Yield each call's stage, its request, its odds, and the characters that it should return."""
    prepared, world = prepare(sequence, unit), sequence.world
    (briefs, wanted), stage = prepared.originals(), "projects" if unit.tier == "project" else "leaves"
    by_id, taken = {brief.doc_id: brief for brief in briefs}, {brief.doc_id for brief in briefs[:wanted]}
    previous = None
    for group in groups(briefs):
        earlier = [_stand_in(by_id[doc_id]) for doc_id in sources_of(group.briefs[0], previous)]
        previous = group.briefs[-1]
        if group.briefs[0].doc_id in taken:
            yield stage, orders.request(group, earlier), 1, sum(brief.length for brief in group.briefs)
        for brief in (brief for brief in group.briefs if brief.doc_id in taken):
            again = orders.request(replace(group, briefs=(brief,)), earlier, ["x" * 110])
            yield f"{stage}, retries", again, RETRY_SHARE, brief.length
            part = Part(brief.people[0].name, "x" * min(brief.length, _PART_CHARACTERS))
            for fact in (*brief.recap, *brief.facts):
                yield f"{stage}, retries", mend_request(orders, brief, part, [fact], (), 2), MEND_SHARE, len(part.text)
    for brief in prepared.taken:
        label = prepared.labels.get(brief.doc_id)
        if brief.doc_id in prepared.copies:
            yield "noise", by_model.copy_request(orders, brief, _stand_in(brief)), 1, brief.length
        elif label and label.kind == "plausible_shuffle" and label.original:
            folders = likely_mistakes(world, brief, label.original)
            yield "noise", by_model.folder_request(orders, brief, "x" * 40, label.original, folders), 1, 30
    for fact in () if orders.english else facts_of(prepared):
        if request := translation_request(fact, world.scaffold.company.language, orders.prompts):
            yield "translation", request, 1, len(fact.value)


def forecast_build(sequence: Sequence, options: Options, writers: Writers, models: Models) -> Forecast:
    """A large plan is sampled by unit. Replies that are stored already are not subtracted."""
    orders, units = Orders(sequence.world.scaffold, writers.prompts), sequence.units(options.docs)
    prices = {spec: find_price(spec, models, batch=models.batch) for spec in writers.specs}
    sums: dict[tuple[str, ModelSpec], list[float]] = {}
    documents, characters = {"projects": 0, "leaves": 0}, 0.0
    for tier, spec in (("projects", writers.projects), ("leaves", writers.leaves)):
        own = [unit for unit in units if (unit.tier == "project") == (tier == "projects")]
        if not spec or not own:
            continue
        documents[tier] = sum(unit.docs for unit in own)
        sample = own[:: -(-documents[tier] // _SAMPLE_DOCS)]
        scale = documents[tier] / sum(unit.docs for unit in sample)
        seen: set[str] = set()
        for stage, request, odds, length in (call for unit in sample for call in _requests(sequence, unit, orders)):
            if stage == "translation":  # equal values share a reply
                odds *= request.prompt not in seen
                seen.add(request.prompt)
            schema: type[BaseModel] = request.schema
            prefix = _tokens(request.system + schema_text(schema))
            reply = length * _JSON_OVERHEAD / (_CHARACTERS_A_TOKEN if orders.english else 2)
            call = 1, prefix + _tokens(request.prompt), prefix * (prefix >= _SHORTEST_CACHED), reply
            total = sums.setdefault((stage, spec), [0.0] * 4)
            total[:] = (before + amount * odds * scale for before, amount in zip(total, call, strict=True))
            characters += length * scale * (stage == tier)
    if writers.specs and options.questions:
        questions = options.questions + len(EXTENDED_TYPES) * options.extended_quota
        asking, reading, writing = (amount * questions for amount in _A_QUESTION)
        sums["questions", writers.specs[0]] = [asking, reading, 0, writing]

    stages = []
    for (name, spec), total in sums.items():
        calls, fed, cached, output = map(round, total)
        # Priced as one average call, since some models charge more for a long prompt.
        each = Tokens(*(round(amount / total[0]) for amount in (fed, output, cached)))
        stages.append(
            Stage(name, str(spec), documents.get(name, 0), calls, fed, cached, output, prices[spec](each) * total[0])
        )
    return Forecast(tuple(stages), round(characters))
