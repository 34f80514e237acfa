"""The streaming zip writer, read back by Python's own reader."""

from contextlib import closing
from zipfile import ZipFile

from corpusinc.release.exporting import archive
from corpusinc.release.exporting.archive import Archive, pack


def test_more_entries_than_a_plain_zip_can_count_are_all_there(tmp_path):
    names, packed = [f"é/{n}" for n in range(2**16 + 1)], pack(b"rye " * 9)
    with closing(Archive(tmp_path / "a.zip", tmp_path)) as written:
        for name in names:
            written.add(name, packed)
    # Python's reader goes by the directory's size, and others by this count.
    assert (tmp_path / "a.zip").read_bytes()[-66:-58] == len(names).to_bytes(8, "little")
    with ZipFile(tmp_path / "a.zip") as read:
        assert (read.namelist(), read.read(names[-1])) == (names, b"rye " * 9)
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_an_entry_past_four_gigabytes_is_found(tmp_path):
    with closing(Archive(tmp_path / "a.zip", tmp_path)) as written:
        written.add("near", pack(b""))
        written._file.seek(archive._MOST_BYTES + 5)  # a hole, which takes no disk
        written.add("far", pack(b"oats"))
    with ZipFile(tmp_path / "a.zip") as read:
        assert (read.read("near"), read.read("far")) == (b"", b"oats")
    (tmp_path / "a.zip").unlink()
