"""Saving keeps what was typed, and a fault while saving loses nothing."""

import errno
import os
import re
import stat
import subprocess
import sys

import pytest

from pointsmith.builder.core.edits import Add, Put, apply
from pointsmith.builder.core.errors import FileError
from pointsmith.builder.files.cache import cached
from pointsmith.builder.files.folders import cache_folder, files_under
from pointsmith.builder.files.text import save
from tests.gcs.samples import through
from tests.support import document_of

TYPED = """\
# head
format: 1
game: gurps
name: A  # the name
x-level: &two 2
# about traits
traits:
  # first
  - Fit   # healthy
  - name: Lifting ST  # strong
    # how strong
    level: *two  # not very
  - Moon Whispering # no catalog has it

skills:   # few
  Knife: 1  # stab
  "Fast-Draw (Knife)": 2  # quick
notes: "a # b"
# tail
"""
EDITS = {
    "a row taken out": Put(("traits", 0), None),
    "a row added": Add(("traits",), "Luck"),
    "a level": Put(("traits", 1, "level"), 3),
    "points": Put(("skills", 0, "points"), 4),
    "a section taken out": Put(("skills",), None),
    "a section added": Put(("budget",), 100),
    "the name": Put(("name",), "B: #1"),
}


def saved(text, *edits):
    document = document_of(text)
    changed = apply(document.character, *edits)
    again = through("yaml", document.with_character(changed))
    assert again.character.__dict__ == changed.__dict__
    return again.text


def comments(text):
    return sorted(re.findall(r"# [a-z ]{2,}$", text, re.MULTILINE))


def test_an_unchanged_file_is_saved_as_it_was_typed():
    assert saved(TYPED) == TYPED


@pytest.mark.parametrize("edit", EDITS)
def test_every_comment_survives_an_edit(edit):
    assert comments(saved(TYPED, EDITS[edit])) == comments(TYPED)


def test_comments_stay_beside_their_entries():
    text = saved(TYPED, EDITS["a level"], EDITS["points"])
    assert "  - name: Lifting ST  # strong\n    # how strong\n    level: 3  # not very\n" in text
    assert "  Knife: 4  # stab\n  Fast-Draw (Knife): 2  # quick\n" in text


def test_an_alias_survives_the_loss_of_its_anchor():
    text = saved("skills: {Knife: &n 2}  # one\nspells: {Light: *n}  # two", Put(("skills",), None))
    assert "spells: {Light: 2}  # two" in text
    assert "# one" in text


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "a.yaml").write_text("old")
    return path


@pytest.mark.parametrize(
    ("call", "number"),
    [("os.fsync", errno.ENOSPC), ("os.replace", errno.EACCES), ("pathlib.Path.open", errno.EROFS)],
    ids=["full disk", "locked file", "read-only folder"],
)
def test_a_fault_while_saving_leaves_the_old_file(old, monkeypatch, call, number):
    def fail(*arguments):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch, pytest.raises(FileError, match=f"{os.strerror(number).lower()}. Nothing was"):
        patch.setattr(call, fail)
        save(old, "new")
    assert (old.read_text(), list(old.parent.iterdir())) == ("old", [old])


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr("os.access", lambda *arguments: False)
    with pytest.raises(FileError, match="read-only"):
        save(old, "new")
    assert old.read_text() == "old"


def test_a_kill_in_mid_save_leaves_the_old_file_and_no_stray_character(old):
    program = (
        "import os, pathlib, sys; from pointsmith.builder.files.text import save;"
        "os.fsync = lambda _: os._exit(9); save(pathlib.Path(sys.argv[1]), 'new')"
    )
    assert subprocess.run([sys.executable, "-c", program, old], check=False).returncode == 9
    assert (old.read_text(), files_under(old.parent, ("",))) == ("old", [old])


@pytest.mark.skipif(os.name != "posix", reason="links and modes differ")
def test_saving_keeps_a_link_and_the_files_mode(old):
    old.chmod(0o600)
    (link := old.with_name("link.yaml")).symlink_to(old)
    save(link, "new")
    assert (link.is_symlink(), old.read_text(), stat.S_IMODE(old.stat().st_mode)) == (True, "new", 0o600)


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda whole: whole[:-2], lambda whole: whole.replace(b"15", b"51"), lambda _: b"\xff\x00"],
    ids=["empty", "cut short", "changed", "not text"],
)
def test_a_damaged_cache_is_made_again(damage):
    cached("test", b"file", lambda: {"cost": 15})
    (path,) = cache_folder().iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cached("test", b"file", lambda: {"cost": 15}) == {"cost": 15}
    assert cached("test", b"file", lambda: "parsed again") == {"cost": 15}


def test_a_cache_that_cannot_be_written_only_costs_time():
    cache_folder().write_text("a file where the folder should be")
    assert cached("test", b"file", lambda: [1]) == [1]
