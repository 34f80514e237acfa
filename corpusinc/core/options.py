"""Everything besides the scaffold that decides a build's bytes."""

from dataclasses import asdict, dataclass

from corpusinc.core.errors import CorpusincError

BUILTIN = "builtin"
MIN_DOCS = 50
MAX_DOCS = 10_000_000
MAX_NOISE = {"random_shuffle": 0.4, "plausible_shuffle": 0.3, "near_duplicate": 0.12, "miscellaneous": 0.15}


@dataclass(frozen=True, slots=True)
class Noise:
    """Shares of the corpus, one for each kind of noise."""

    random_shuffle: float = 0.05
    plausible_shuffle: float = 0.03
    near_duplicate: float = 0.03
    miscellaneous: float = 0.02

    def __post_init__(self) -> None:
        for name, rate in asdict(self).items():
            if not 0 <= rate <= MAX_NOISE[name]:
                raise CorpusincError(
                    f"The {name.replace('_', ' ')} rate is {rate}. Give 0 to {MAX_NOISE[name]}, where 0.05 is 5%."
                )


@dataclass(frozen=True, slots=True)
class Options:
    """`writers` names the writer of each tier, and `prompts` has the hash of each prompt that the user replaced."""

    docs: int
    questions: int
    seed: int
    noise: Noise
    writers: dict[str, str]
    prompts: dict[str, str]
    extended: bool = False

    def __post_init__(self) -> None:
        if not MIN_DOCS <= self.docs <= MAX_DOCS:
            raise CorpusincError(f"Cannot build {self.docs:,} documents. Ask for {MIN_DOCS} to {MAX_DOCS:,}.")
        if not 0 <= self.questions <= self.docs // 2:
            raise CorpusincError(
                f"Cannot ask {self.questions:,} questions of {self.docs:,} documents. Ask for 0 to {self.docs // 2:,}."
            )
        if self.extended and not self.questions:
            raise CorpusincError(
                "The extended set grows with --questions, which is 0. Ask for some, or drop --extended."
            )

    @property
    def extended_quota(self) -> int:
        """How many questions each extended category gets: 30 with 500. It is even, since some come in pairs."""
        return 2 * -(-3 * self.questions // 100) if self.extended else 0

    @property
    def pool(self) -> int:
        """How many documents, from the start of the plan, questions are drawn from."""
        return min(self.docs, 10 * self.questions)
