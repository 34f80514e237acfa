"""What a scaling study finds, and its stored form."""

from dataclasses import asdict, dataclass
from typing import Any

from corpusinc.evaluation.scaling.nesting import Method
from corpusinc.evaluation.statistics import Estimate

FORMAT = 1

SIZES = (5_000, 16_000, 50_000, 160_000, 500_000)
# Recall@10 in the EnterpriseRAG-Bench paper, on its own corpus and with its own embedding model.
PAPER = {"bm25": {5_000: 90.7, 500_000: 68.4}, "vector": {500_000: 46.0}}


@dataclass(frozen=True, slots=True)
class Recall:
    """Recall@10 in percent. `change` is in points since the smallest size, question by question."""

    overall: Estimate
    change: Estimate | None
    categories: dict[str, float]


@dataclass(frozen=True, slots=True)
class Point:
    """One size. `similarity` is the mean cosine between a question and its ten nearest documents."""

    documents: int
    bm25: Recall
    vector: Recall | None
    similarity: Estimate | None


@dataclass(frozen=True, slots=True)
class Study:
    """`method` is "build" if each size is the corpus that `build` makes, and "sample" for the gold and a sample."""

    name: str
    version: str
    writer: str
    method: Method
    questions: int
    embedder: str | None
    points: list[Point]

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}

    @property
    def caption(self) -> str:
        sizes = {"build": "the corpus that build --docs N makes", "sample": "the gold and a random sample of the rest"}
        return f"The same {self.questions:,} questions at each size, which is {sizes[self.method]}."
