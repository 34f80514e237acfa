"""Times each page of the browser on a small and a large release: `python benchmarks/browsing.py SMALL LARGE`."""

import argparse
import statistics
import time
from http.client import HTTPConnection
from math import ceil
from urllib.parse import urlencode, urlsplit

import corpusinc
from corpusinc.evaluation.browser.catalog import Catalog, folder_of

SAMPLES = 15
ROWS = 50  # on a folder's page


def addresses(release):
    """Each kind of page, for questions spread over all categories."""
    answerable = [question for question in release.questions if question.expected_doc_ids]
    asked = answerable[:: ceil(len(answerable) / SAMPLES)]
    catalog = Catalog(release, progress=False)
    folders = [catalog.folder(folder_of(catalog.card(q.expected_doc_ids[0]).path)) for q in asked]
    catalog.close()
    extended = release.extended_questions
    pages = {
        "Overview": ("", [{}] * SAMPLES),
        "Folder": ("folder", [{"path": folder.path} for folder in folders]),
        "Folder, last page": (
            "folder",
            [{"path": each.path, "page": ceil((each.folders + each.documents) / ROWS)} for each in folders],
        ),
        "Document": ("document", [{"id": q.expected_doc_ids[0]} for q in asked]),
        "Search, one word": ("search", [{"q": max(q.question.split(), key=len)} for q in asked]),
        "Search, a question": ("search", [{"q": q.question} for q in asked]),
        "Questions": ("questions", [{}] * SAMPLES),
        "Question": ("question", [{"id": q.question_id} for q in asked]),
        "Extended question": ("question", [{"id": q.question_id} for q in extended[:: len(extended) // SAMPLES or 1]]),
        "A run's misses": ("run", [{}] * SAMPLES),
    }
    return {name: [f"/{page}?{urlencode(query)}" for query in queries] for name, (page, queries) in pages.items()}


def milliseconds(browser, address):
    connection, start = HTTPConnection(urlsplit(browser.url).netloc), time.perf_counter()
    connection.request("GET", address)
    reply = connection.getresponse()
    reply.read()
    connection.close()
    assert reply.status == 200, address
    return 1000 * (time.perf_counter() - start)


def start(release):
    """The second start finds the indexes built. The run gives each question the gold of the one before."""
    questions, seconds = release.questions, []
    for _ in range(2):
        began = time.perf_counter()
        corpusinc.browse(release, progress=True).close()
        seconds.append(time.perf_counter() - began)
    print(f"{release.manifest.counts.documents:,} documents: first start {seconds[0]:.1f} s, then {seconds[1]:.1f} s")
    rows = [
        {"question_id": question.question_id, "document_ids": questions[n - 1].expected_doc_ids}
        for n, question in enumerate(questions)
    ]
    return corpusinc.browse(release, rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("releases", nargs=2, metavar="RELEASE", type=corpusinc.open_release)
    releases = parser.parse_args().releases
    with start(releases[0]) as small, start(releases[1]) as large:
        few, many = map(addresses, releases)
        print(f"{'Page, in ms':<20}{'Small':>8}{'Large':>8}{'Ratio':>8}{'Slowest':>9}")
        for name in (name for name in few if few[name] and many[name]):
            milliseconds(small, few[name][0]), milliseconds(large, many[name][0])  # compiles the templates
            # In turns, so that other load on the machine falls on both alike.
            pairs = zip(few[name], many[name], strict=False)
            times = [(milliseconds(small, a), milliseconds(large, b)) for a, b in pairs]
            a, b = map(statistics.median, zip(*times, strict=True))
            print(f"{name:<20}{a:>8.1f}{b:>8.1f}{b / a:>8.2f}{max(each for _, each in times):>9.1f}")


if __name__ == "__main__":
    main()
