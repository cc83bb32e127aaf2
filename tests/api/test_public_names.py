"""What the manual says that programs may import."""

import re
from importlib import import_module

from tests.support.manual import MANUAL

# Once released, a name must not leave the manual's table either.
RELEASED = {
    "api.app": "create_app",
    "api.settings": "Settings load_settings CannotStart",
    "api.database.migrate": "migrate connect describe alembic_config",
    "api.http.access": "CallerDep PlayerDep",
    "api.http.dependencies": "DatabaseDep SearchDep ServicesDep",
    "api.http.openapi": "make_router problems",
    "api.http.bodies": "NoFields",
    "api.http.writes": "WriteDep",
    "api.http.own_game": "GameToRead GameToWrite",
    "api.solver.queries": "Query ReviewJob",
    "models.base": "Answer",
    "models.games": "PuzzleName PRESENTERS",
    "models.problems": "Refusal",
    "models.tables": "GameRow",
    "puzzles.registry": "PUZZLES",
    "puzzles.puzzle": "Puzzle",
    "puzzles.errors": "GarbledMove",
}
SECTION = MANUAL.partition("## What programs may import")[2].partition("\n## ")[0]
PUBLIC = {
    module: re.findall(r"`(\w+)`", names)
    for module, names in re.findall(r"^\| `([\w.]+)` \| (.*) \|$", SECTION, re.MULTILINE)
}


def test_every_released_name_is_still_public():
    gone = {module: set(names.split()) - set(PUBLIC[module]) for module, names in RELEASED.items()}
    assert {module: names for module, names in gone.items() if names} == {}


def test_every_public_name_can_be_imported():
    for module, names in PUBLIC.items():
        assert set(names) - set(dir(import_module(module))) == set(), module
