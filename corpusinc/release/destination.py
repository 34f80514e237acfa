"""Makes a new folder, which overwrites nothing and appears whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from corpusinc.core.errors import CorpusincError

_NEVER = "a release is never overwritten"


def check(out: Path, *, outside: Path | None = None, rule: str = _NEVER) -> None:
    """`outside` is a release that must not change, and `rule` says why a folder that is in use will not do."""
    if outside and out.resolve().is_relative_to(outside.resolve()):
        raise CorpusincError(f"{out} would change the release in {outside}. Give a place outside it.")
    if out.is_symlink() or (out.exists() and (not out.is_dir() or any(out.iterdir()))):
        raise CorpusincError(f"{out} already exists, and {rule}. Give --out a new folder.")


@contextmanager
def staging(out: Path, *, outside: Path | None = None, rule: str = _NEVER) -> Iterator[Path]:
    """Yield a folder that becomes `out` if all goes well. The folder around it is for scratch files."""
    check(out, outside=outside, rule=rule)
    target = out.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=f".{target.name}.") as scratch:
        folder = Path(scratch, "new")
        folder.mkdir()
        yield folder
        check(out, outside=outside, rule=rule)
        folder.rename(target)  # the system refuses this if the target has gained a file meanwhile
