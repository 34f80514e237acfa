"""What tickets and pull requests share: lists in a description, and the comments under it."""

from corpusinc.generator.builtin import moves
from corpusinc.generator.builtin.scene import Scene, bullets
from corpusinc.generator.grammar import capital
from corpusinc.generator.records import Part


def threaded(scene: Scene, description: list[str], comments: list[moves.Turn]) -> list[Part]:
    """Return the description, which may be empty, and the comments. Remarks in a row are paragraphs of one."""
    parts = [Part(scene.lead.name, "\n\n".join(map(capital, description)))]
    for person, text in comments:
        earlier = f"{parts.pop().text}\n\n" if len(parts) > 1 and parts[-1].author == person.name else ""
        parts.append(Part(person.name, earlier + capital(text)))
    return parts


def checklist(scene: Scene) -> str:
    """Return what comes next in the story, as boxes to check."""
    return bullets(scene.tasks(scene.rng.randint(2, 4)), "- [ ]")
