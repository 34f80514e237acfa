"""Turns text into the stemmed words that are searched for."""

from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

ANALYZER = (
    TextAnalyzerBuilder(Tokenizer.simple())
    .filter(Filter.remove_long(40))
    .filter(Filter.lowercase())
    .filter(Filter.ascii_fold())
    .filter(Filter.stopword("english"))
    .filter(Filter.stemmer("english"))
    .build()
)


def terms(text: str) -> list[str]:
    """Return each term once, in order."""
    return list(dict.fromkeys(ANALYZER.analyze(text)))
