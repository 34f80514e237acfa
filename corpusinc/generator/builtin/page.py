"""Wiki pages and drive files. Each is of one form, such as a plan or a runbook, which decides its sections."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from corpusinc.core.text import listed
from corpusinc.generator.builtin import blocks
from corpusinc.generator.builtin.blocks import Block
from corpusinc.generator.builtin.scene import Scene
from corpusinc.generator.grammar import capital
from corpusinc.generator.records import Draft, Part

_SPREAD = 0.32  # of a page's length around its form's, on a log scale
_HALF_A_SECTION = 230  # characters


@dataclass(frozen=True, slots=True)
class _Form:
    """`odds` are for the open, active and done stages, and `size` is against the source's mean length.

    `outline` has the sections in their order on the page. They are added while there is room, those with a "?"
    mostly last. "later" is the place of the facts that the opening leaves out.
    """

    name: str
    odds: tuple[float, float, float]
    size: float
    outline: str


_FORMS = (
    _Form("note", (1.2, 1.2, 1.0), 0.3, "reasoning? prompts? later"),
    _Form(
        "plan",
        (5, 2.5, 0),
        1.3,
        "reasoning practice? counterpart? later assumptions? watch prompts? procedure? checklist? audience? "
        "wording? file? measures? unknowns? setup? questions concerns? terms? people? versions? comments?",
    ),
    _Form(
        "report",
        (0, 0, 5),
        1.25,
        "reasoning measures practice? later lessons watch? questions concerns? counterpart? procedure? file? "
        "checklist? wrap_up? terms? people? versions? comments?",
    ),
    _Form(
        "status",
        (0, 2.5, 0),
        0.85,
        "progress measures reasoning? later unknowns watch? assumptions? questions concerns? requests? audience? "
        "comments?",
    ),
    _Form(
        "minutes",
        (1.2, 1.5, 1.2),
        0.7,
        "discussion concerns reasoning? later progress? counterpart? prompts? watch? measures? requests? "
        "other_business",
    ),
    _Form(
        "faq",
        (0.7, 0.8, 0.8),
        0.85,
        "questions reasoning? practice? later faq terms? counterpart? procedure? requests? people? comments?",
    ),
    _Form(
        "runbook",
        (1, 1, 0.3),
        1.35,
        "terms? checklist procedure procedure? watch later prompts? wording file? counterpart? audience? "
        "upkeep? routine? snags? reference? people? versions?",
    ),
    _Form(
        "handover",
        (0.4, 1, 0.4),
        1.3,
        "cover progress counterpart later reasoning? file watch? wording? procedure? faq? terms? "
        "routine reference? upkeep? snags? people? comments?",
    ),
)
_EVERYDAY = ("upkeep", "routine", "snags", "reference")  # about the thing and not the story, which the first one says
_GENERAL = ("practice", "checklist", "procedure", "watch")  # about any such story
_EARLY = ("prompts", "setup", "assumptions", "wording")
_STAGES = ("open", "active", "done")
_SECTIONS: dict[str, Callable[[Scene], Block]] = {
    "checklist": blocks.checklist,
    "concerns": blocks.concerns,
    "discussion": blocks.discussion,
    "measures": blocks.measures,
    "other_business": blocks.other_business,
    "people": blocks.people,
    "practice": blocks.practice,
    "procedure": partial(blocks.procedure, own=True),
    "questions": blocks.questions,
    "reference": blocks.reference,
    "upkeep": partial(blocks.procedure, own=False),
}


def _opening(scene: Scene, form: _Form, facts: list[str]) -> Block:
    purpose = [scene.act(f"purpose_{form.name}")] if form.name != "note" and scene.chance(0.5) else []
    purpose += blocks.readers(scene) if scene.chance(0.7) else []
    purpose += [scene.act("provenance")] if form.name != "minutes" and scene.chance(0.7) else []
    news = [*facts, *blocks.points(scene, 1 if facts else 2)]
    first, second = (purpose, news) if purpose and scene.chance(0.8) else (news, purpose)
    text = f"{blocks.paragraphs([scene.line(scene.beat.open), *first])}\n\n{blocks.paragraphs(second)}".strip()
    if form.name == "minutes":
        text = f"{capital(scene.act('attendees', names=listed([p.first_name for p in scene.brief.people])))}\n\n{text}"
    return scene.act("heading_summary"), text


def write(scene: Scene) -> Draft:
    brief, rng = scene.brief, scene.rng
    form = rng.choices(_FORMS, [form.odds[_STAGES.index(scene.beat.stage)] for form in _FORMS])[0]
    title = scene.title() if form.name in ("note", "plan", "report") else capital(scene.act(f"title_{form.name}"))
    # What is new comes first, and what was known further down. A page with only one of the two spreads it out.
    facts = (*brief.facts, *brief.recap)
    split = min(len(brief.facts), 2) if brief.facts and brief.recap else min((len(facts) + 1) // 2, 2)
    heading, opening = _opening(scene, form, [scene.say(fact) for fact in facts[:split]])
    later = blocks.stated(scene, facts[split:], asked=form.name == "faq")
    remarks = blocks.paragraphs(blocks.points(scene, rng.randint(2, 4)))
    context_first = form.name in ("plan", "report", "runbook") and brief.story.leaf.notes and scene.chance(0.4)
    outline = form.outline.split()
    placed = {
        -2: (heading if context_first or scene.chance(0.6) else "", opening),
        -3 if context_first else -1: blocks.background(scene),
        outline.index("later"): (scene.act("heading_facts"), f"{later}\n\n{remarks}".strip()),
        len(outline): blocks.actions(scene),
        len(outline) + 1: blocks.related(scene),
        len(outline) + 2: blocks.company(scene),
    }
    room = brief.length * form.size * rng.lognormvariate(0, _SPREAD) - sum(len(text) for _, text in placed.values())
    for place in sorted(range(len(outline)), key=lambda n: outline[n].endswith("?") * 0.7 + rng.random()):
        name = outline[place].rstrip("?")
        if place not in placed and room > _HALF_A_SECTION and not (name in _EARLY and scene.late):
            placed[place] = _SECTIONS[name](scene) if name in _SECTIONS else blocks.composed(name, scene)
            room -= len(placed[place][1])
    written = [(n, name.rstrip("?")) for n, name in enumerate(outline) if placed.get(n, ("", ""))[1]]
    for act, names in (("everyday", _EVERYDAY), ("standing", _GENERAL if scene.late else ())):
        for place in [n for n, name in written if name in names][:1]:
            placed[place] = placed[place][0], f"{capital(scene.act(act))}\n\n{placed[place][1]}"
    parts: dict[str, str] = {}
    for _, (heading, text) in sorted(placed.items()):
        if text:
            parts[capital(heading)] = f"{parts.get(capital(heading), '')}\n\n{text}".strip()
    return Draft(title, tuple(Part(scene.lead.name, text, heading) for heading, text in parts.items()))
