"""A pull request and its review."""

from corpusinc.core.text import slug
from corpusinc.generator.records import Brief, Draft
from corpusinc.generator.sources.sheet import Sheet, shared_with, timed

_BRANCH_WORDS = 4
_UNSAID = frozenset({"a", "an", "the", "of", "for", "to", "on", "in", "at", "and", "with", "from", "if", "what"})


def lay_out(brief: Brief, draft: Draft) -> Sheet:
    number, repository = brief.step.number, brief.story.home
    (description, _), *review = timed(brief, draft, median_gap=1200)
    reviewers = list(dict.fromkeys(part.author for part, _ in review if part.author != description.author))
    state = "merged" if reviewers and brief.step.beat.stage != "open" else "open"
    words = [word for word in slug(draft.title, 200).split("-") if word not in _UNSAID] or ["patch"]
    head = f"{slug(description.author.split()[0])}/{slug(' '.join(words[:_BRANCH_WORDS]))}"
    metadata = {
        "repo": repository,
        "pr_number": number,
        "author": description.author,
        "state": state,
        "base_branch": "main",
        "head_branch": head,
        "reviewers": reviewers,
    }
    sheet = Sheet(draft.title, f"{repository}/pr-{number}-{slug(draft.title)}", shared_with(brief, 0.3), metadata)
    sheet.add(f"{draft.title} ({repository} #{number})\n")
    opened = f"{brief.at:%Y-%m-%d %H:%M}"
    sheet.fields({"Author": description.author, "Opened": opened, "Branch": f"{head} into main", "State": state})
    sheet.add("\n")
    sheet.prose(description, brief.at)
    for n, (part, at) in enumerate(review):
        did = "reviewed" if part.author != description.author else "replied" if n else "commented"
        sheet.add(f"\n\n{part.author} {did}, {at:%H:%M}\n")
        sheet.prose(part, at)
    if state == "merged":
        sheet.add(f"\n\n{description.author} merged commit {brief.doc_id[-7:]} into main")
    return sheet
