"""Tries to break a release: holds its text against real text, and looks for shortcuts to its answers."""

from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.vocabulary import SOURCE_TYPES
from corpusinc.evaluation.audit import recall, wording
from corpusinc.evaluation.audit.copies import Copies
from corpusinc.evaluation.audit.lines import Audit
from corpusinc.evaluation.audit.survey import Survey, company_zone
from corpusinc.release.read import Release, open_release


def audit(release: str | PathLike[str] | Release, *, vector: bool = False, progress: bool = False) -> Audit:
    """Measure a release's realism, questions and shortcuts. Each line passes, fails or has too little data.

    Large releases are sampled with a fixed seed, but near duplicates and recall are over the whole corpus. `vector`
    adds the recall of vector search, which embeds every document.
    """
    release = open_release(release)
    try:
        from corpusinc.evaluation.audit import guessing, shortcuts
    except ModuleNotFoundError:
        raise CorpusincError("The audit needs an extra. Run: pip install 'corpusinc[audit]'") from None

    # These go first: they check the documents against the manifest, and vectors may lack their extra.
    vectors = list(recall.lines(release, "vector", progress=progress)) if vector else []
    recalls = [*recall.lines(release, "bm25", progress=progress), *vectors]

    counts, zone = release.manifest.counts, company_zone(release)
    sources = [source for source in dict.fromkeys((*SOURCE_TYPES, *counts.sources)) if counts.sources.get(source)]
    surveys = {source: Survey(source, counts.sources[source], zone) for source in sources}
    overlap, tells = wording.Overlap(release.questions), shortcuts.Shortcuts(release)
    with TemporaryDirectory(prefix="corpusinc-audit-") as scratch:
        copies = Copies(Path(scratch))
        for document in tqdm(release.documents(), "Reading", counts.documents, unit="doc", disable=not progress):
            if document.source_type not in surveys:
                raise CorpusincError(
                    f"{release.path} has {document.source_type!r} documents that its manifest does not count. "
                    "Check it with: corpusinc verify"
                )
            for reader in (surveys[document.source_type], overlap, tells):
                reader.add(document)
            if document.doc_id not in tells.ledger.copies:
                copies.add(document)
        twins = copies.lines(sources)

    lines = [twins["corpus"], *(line for source in sources for line in (*surveys[source].lines(), twins[source]))]
    lines += [*wording.variety_lines(release.questions), *overlap.lines(), *recalls]
    for target in tqdm(shortcuts.TARGETS, "Classifying", unit="set", disable=not progress):
        lines += tells.lines(target)
    lines += [*guessing.lines(tells.ledger), tells.announced()]
    return Audit(release.manifest.name, release.manifest.version, counts.documents, {line.id: line for line in lines})
