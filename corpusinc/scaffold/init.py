"""Write a new scaffold, such as the starter."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib.resources import files
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from corpusinc.core.errors import CorpusincError
from corpusinc.scaffold.folder import OPTIONAL, REQUIRED, proper_name
from corpusinc.scaffold.read import read_scaffold


def init_scaffold(path: str | PathLike[str], *, copy_of: str | PathLike[str] | None = None) -> None:
    """Write a small, valid scaffold to a folder: all of it or nothing, and never over an existing file.

    `copy_of` names a bundled company, or another scaffold's folder, to copy instead.
    """
    write_scaffold(Path(path), starter() if copy_of is None else read_scaffold(copy_of).files)


def starter() -> dict[str, bytes]:
    return {name: files(__package__).joinpath("starter").joinpath(name).read_bytes() for name in REQUIRED + OPTIONAL}


def require_room(path: Path) -> None:
    """Refuse a folder that holds any part of a scaffold."""
    with _writing(path):
        names = sorted(entry.name for entry in path.iterdir()) if path.exists() else []
    if taken := [name for name in names if proper_name(name) in REQUIRED + OPTIONAL or name.lower() == "sources"]:
        raise CorpusincError(f"{path} already has {', '.join(taken)}. Choose another folder.")


def write_scaffold(path: Path, contents: Mapping[str, bytes]) -> None:
    """Write all of the files or none, and never over an existing one."""
    require_room(path)
    with _writing(path):
        if path.exists():
            _fill(path, contents)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=path.parent, prefix=".corpusinc-") as scratch:
                # A folder inside the temporary one gets the usual permissions, not its private ones.
                draft = Path(scratch, "scaffold")
                draft.mkdir()
                _fill(draft, contents)
                draft.rename(path)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CorpusincError(f"{path} cannot be written ({error.strerror}). Choose another folder.") from None


def _fill(folder: Path, contents: Mapping[str, bytes]) -> None:
    with ExitStack() as undo:
        for name, data in contents.items():
            for parent in (folder / above for above in reversed(Path(name).parents)):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with (folder / name).open("xb") as file:
                undo.callback((folder / name).unlink)
                file.write(data)
        undo.pop_all()
