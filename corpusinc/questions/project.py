"""How a project's work unfolded: three or more documents from two or more sources, each for a fact of its own."""

from collections.abc import Iterator
from random import Random

from corpusinc.core.records import Statement
from corpusinc.generator.grammar import capital
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import Asker, rounds, shuffled


def _separately_told(pool: Pool, case: Case, count: int, rng: Random) -> list[Statement]:
    """Choose facts, causes and decisions first, of which no document states two."""
    chosen: list[Statement] = []
    used: set[str] = set()
    for fact in sorted(shuffled(case.steady(), rng), key=lambda fact: fact.type != "clause" and rng.random() < 0.7):
        told = pool.telling(case, fact, by_name=True)
        if len(chosen) < count and told and not used & pool.stating(fact):
            chosen.append(rng.choice(told))
            used |= pool.stating(fact)
    return sorted(chosen, key=lambda statement: statement.fact.since)


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    sequels = {case.story.follows: case for case in pool.work if case.story.follows}
    for case in rounds([case for case in pool.work if case.story.project], rng):
        sequel = sequels.get(case.story.story_id)
        plan = [(case, 2), (sequel, rng.randint(1, 2))] if sequel else [(case, rng.randint(3, 4))]
        told = [(story, _separately_told(pool, story, count, rng)) for story, count in plan]
        gold = [statement for _, statements in told for statement in statements]
        documents = [pool.documents[statement.doc_id] for statement in gold]
        project = f"Project {case.story.project}"
        if len(gold) < 3 or not all(statements for _, statements in told):
            continue
        if len({d.source_type for d in documents}) < 2 or not any(project in d.content for d in documents):
            continue
        parts, answer, facts = list[str](), [], list[str]()
        for story, statements in told:
            asker = Asker(story, rng, statements)
            names = [statement.fact.attribute for statement in statements]
            parts.append(asker.say("sequel" if parts else "project", names, project=project))
            which = f"{capital(story.kind.nouns[0])}: " if sequel else ""
            answer.append(which + " ".join(asker.answers(statements)))
            facts += (which + fact for fact in asker.answers(statements))
        yield Candidate(" ".join(parts), " ".join(answer), tuple(facts), tuple(gold))
