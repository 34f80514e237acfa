"""Can a question be answered without the documents, by giving its attribute's commonest value?"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from scipy.stats import binom

from corpusinc.evaluation.audit.ledger import Ledger
from corpusinc.evaluation.audit.lines import Check, Limit, Line

_SHARE = 0.1
_LIMIT = Limit(under=100 * _SHARE)
_FROM_STORIES = Check("commonest_in_corpus", "answered by the corpus's commonest value", _LIMIT, 100, unit="%")
_FROM_QUESTIONS = Check("commonest_in_answers", "answered by other answers' commonest value", _LIMIT, 100, unit="%")
_DOMINATED = Check("dominated_attributes", "attributes with one value clearly over 10%", Limit(at_most=0), 1)
_FEWEST_FACTS, _NAMED = 10, 5


def _hits(answers: Iterable[str], known: Collection[str]) -> Iterator[float]:
    """Guess each answer from the other known values, so that it does not vote for itself. A tie is a lottery."""
    counts = Counter(known)
    for answer in answers:
        others = counts - Counter([answer])
        most = max(others.values(), default=0)
        yield 1 / list(others.values()).count(most) if most and others[answer] == most else 0.0


def _guessed(check: Check, asked: dict[str, list[str]], known: dict[str, list[str]]) -> Line:
    hits = {attribute: sum(_hits(answers, known[attribute])) for attribute, answers in asked.items()}
    count = sum(map(len, asked.values()))
    worst = [name for name in sorted(hits, key=lambda name: (-hits[name], name))[:_NAMED] if hits[name] >= 1]
    note = ", ".join(f"{name} {hits[name]:.3g} of {len(asked[name])}" for name in worst)
    return check.line("answers", 100 * sum(hits.values()) / count if count else None, count, note)


def _dominated(asked: dict[str, list[str]], known: dict[str, list[str]]) -> Line:
    """An attribute has only a few questions, so the facts that they are drawn from are tested too."""
    tried = [(name, values) for name in asked for values in (asked[name], known[name]) if len(values) >= _FEWEST_FACTS]
    found: dict[str, tuple[float, str]] = {}
    for name, values in tried:
        value, count = Counter(values).most_common(1)[0]
        # Each test picks the commonest of up to ten values that are at the limit, and all tests share one 5%.
        if binom.sf(count - 1, len(values), _SHARE) / _SHARE * len(tried) < 0.05:
            found[name] = count / len(values), f'{name} "{value[:60]}" {count} of {len(values)}'
    note = ", ".join(text for _, text in sorted(found.values(), reverse=True)[:_NAMED])
    return _DOMINATED.line("answers", len(found) if tried else None, len({name for name, _ in tried}), note)


def lines(ledger: Ledger) -> list[Line]:
    known = {name: list(facts.values()) for name, facts in ledger.values.items()}
    asked = {
        name: answers
        for name, facts in ledger.values.items()
        if (answers := [value for fact_id, value in facts.items() if fact_id in ledger.asked])
    }
    return [_guessed(_FROM_STORIES, asked, known), _guessed(_FROM_QUESTIONS, asked, asked), _dominated(asked, known)]
