"""The share of documents with a near duplicate that nobody planned, by source and in all."""

from array import array
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from corpusinc.core.records import Document
from corpusinc.evaluation.audit.duplicates import Twins
from corpusinc.evaluation.audit.habits import pieces
from corpusinc.evaluation.audit.lines import Check, Limit, Line
from corpusinc.evaluation.audit.real import NEAR_DUPLICATES


class Copies:
    """Is given every document but the planned copies. Twins may be of different sources."""

    def __init__(self, folder: Path) -> None:
        self._twins = Twins(folder)
        self._codes: dict[str, int] = {}
        self._sources = array("I")

    def add(self, document: Document) -> None:
        if self._twins.add("\n".join(pieces(document)) if document.parts else document.content):
            self._sources.append(self._codes.setdefault(document.source_type, len(self._codes)))

    def lines(self, sources: Iterable[str]) -> dict[str, Line]:
        """Return a line for each source, and one under "corpus"."""
        twinned, codes = self._twins.find(), np.asarray(self._sources)
        found = {}
        for section in ("corpus", *sources):
            own = twinned if section == "corpus" else twinned[codes == self._codes.get(section, -1)]
            reference = NEAR_DUPLICATES.get(section, "")
            check = Check("near_duplicates", "unplanned near duplicates", Limit(under=1), 200, reference, "%")
            found[section] = check.line(section, 100 * float(own.mean()) if len(own) else None, len(own))
        return found
