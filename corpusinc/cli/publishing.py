"""The command that puts a release on the Hugging Face Hub."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.output import AsJson, ReleaseFolder, emit
from corpusinc.cli.views import plain

if TYPE_CHECKING:
    from corpusinc.release.hub import Publication

app = typer.Typer()


def _publication(result: "Publication") -> str:
    if result.status == "unchanged":
        return f"{result.address} is already published with these bytes. Nothing changed."
    planned = result.status == "planned"
    lines = [*(f"  + {name}" for name in result.uploaded), *(f"  - {name}" for name in result.removed)]
    lines.append(
        f"{'Would publish' if planned else 'Published'} {result.address} "
        f"({'private' if result.private else 'public'}, {'blind' if result.blind else 'with its gold'}). "
        f"Files added or changed: {len(result.uploaded):,} ({result.uploaded_bytes / 1e6:,.1f} MB). "
        f"Removed: {len(result.removed):,}."
    )
    if planned:
        lines.append("This was a dry run, and nothing was sent.")
    elif result.blind:
        lines.append("Keep the release that you gave, and keep it secret: only it can score answers.")
    return plain("\n".join(lines))


@app.command()
def publish(
    folder: ReleaseFolder,
    repo: Annotated[str, Argument(metavar="OWNER/NAME", help="The dataset on the Hub. It is made if need be.")],
    private: Annotated[bool, Option("--private", help="Make the dataset private, and refuse a public one.")] = False,
    blind: Annotated[
        bool | None, Option("--blind/--no-blind", help="Withhold gold, truth and seed. Needs a secret random seed.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Verify, say what would change, and send nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Verify a release, upload it to the Hugging Face Hub as one commit, and tag it with its version."""
    try:
        result = corpusinc.publish(folder, repo, private=private, blind=blind, dry_run=dry_run)
    except KeyboardInterrupt:
        typer.echo("\nStopped. Run the same command again to finish.", err=True)
        raise typer.Exit(130) from None
    emit(asdict(result), _publication(result), as_json)
