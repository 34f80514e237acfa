"""The built-in writer: composes English from kind and phrase files, with no model."""

from collections.abc import Callable, Sequence

from corpusinc.core.vocabulary import SourceType
from corpusinc.generator.builtin import chat, mail, meeting, page, tracker
from corpusinc.generator.builtin.scene import Scene
from corpusinc.generator.records import Brief, Draft, Part

_REGISTERS: dict[str, Callable[[Scene], list[Part]]] = {
    "chat": chat.compose,
    "mail": mail.compose,
    "ticket": tracker.compose_ticket,
    "review": tracker.compose_review,
    "crm": tracker.compose_crm,
    "meeting": meeting.compose,
}
_REGISTER_OF: dict[SourceType, str] = {
    "slack": "chat",
    "gmail": "mail",
    "linear": "ticket",
    "google_drive": "page",
    "hubspot": "crm",
    "fireflies": "meeting",
    "github": "review",
    "jira": "ticket",
    "confluence": "page",
}


class BuiltinWriter:
    def write(self, briefs: Sequence[Brief]) -> list[Draft]:
        """Return a draft for each brief. A draft depends on earlier briefs of its story, and never on later ones."""
        said: dict[str, set[object]] = {}
        drafts = []
        for brief in briefs:
            register = _REGISTER_OF[brief.step.source]
            if brief.step.beat.outside and register not in ("chat", "meeting"):
                register = "mail"
            scene = Scene(brief, register, said.setdefault(brief.story.outline.story_id, set()))
            if register == "page":  # its title depends on its form
                drafts.append(page.write(scene))
            else:
                drafts.append(Draft(scene.title(), tuple(_REGISTERS[register](scene))))
        return drafts
