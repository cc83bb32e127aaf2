"""What the tables' files hold must not change unless their version does.

If it is meant to change, give `FORMAT_VERSION` a new value and add an entry for that below. Never
edit an entry: users have files of that version, which would be misread.
"""

from hashlib import sha256

import pytest

from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.pattern_databases import layout
from stackpar_puzzles.abacostack.solver.pattern_databases.building import build_tables
from stackpar_puzzles.abacostack.solver.pattern_databases.files import FORMAT_VERSION, TableFile
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import (
    LARGE_SIZES,
    Abstraction,
    layout_of,
)

DIGESTS = {
    "a0a6a6f6d0454d3b": {
        "all moves": "3f093f44fba2a17a",
        "slides": "0c3dab6bdbab6586",
        "slides, two colours apart": "bb461ae6dcdee66f",
    },
}
LARGE_LAYOUTS = {
    "a0a6a6f6d0454d3b": {
        "4x4": (False, [("AB", False), ("AC", False), ("AD", False)], (3, 1480, 12870)),
        "5x3": (True, [("AB", True), ("AC", True), ("AE", True), ("BC", False)], (61, 746, 5005)),
        "5x4": (True, [("AB", False)], (1, 841, 125970)),
    },
}


@pytest.fixture
def fresh_layouts():
    layout_of.cache_clear()
    yield
    layout_of.cache_clear()


@pytest.mark.usefixtures("fresh_layouts")
@pytest.mark.parametrize(
    ("kind", "size", "chosen"),
    [
        ("all moves", Size(3, 2), None),
        ("slides", Size(5, 2), None),
        ("slides, two colours apart", Size(5, 2), (Abstraction("AC", keeps_apart=True),)),
    ],
    ids=["all moves", "slides", "apart"],
)
def test_a_small_file_holds_what_its_version_has_always_held(
    kind, size, chosen, tmp_path, monkeypatch
):
    monkeypatch.setattr(layout, "_CHOSEN_ABSTRACTIONS", {size: chosen})
    file = TableFile(tmp_path, size)
    file.write(build_tables(size))
    assert file.path.name == f"{size}-{FORMAT_VERSION}.tables"
    assert sha256(file.path.read_bytes()).hexdigest()[:16] == DIGESTS[FORMAT_VERSION][kind]


def test_the_large_sizes_are_laid_out_as_their_version_has_always_been():
    layouts = {str(size): layout_of(size) for size in LARGE_SIZES}
    assert {
        size: (each.slides_only, list(each.abstractions), each.dimensions)
        for size, each in layouts.items()
    } == LARGE_LAYOUTS[FORMAT_VERSION]
