"""Write docs/openapi.json and the example answers in it. Tests hold both to the service."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from stackpar_api.app import create_app
from stackpar_api.http.openapi import EXAMPLE_ANSWERS, EXAMPLE_PROBLEMS
from tests.support.refusals import example_problems
from tests.support.tour import example_answers


def _write(file: Path, data: object) -> None:
    file.write_text(f"{json.dumps(data, indent=1, ensure_ascii=False)}\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _write(EXAMPLE_ANSWERS, example_answers(f"sqlite:///{folder}/games.sqlite3"))
        _write(EXAMPLE_PROBLEMS, example_problems(f"sqlite:///{folder}/other.sqlite3"))
    _write(Path(__file__).parents[1] / "docs" / "openapi.json", create_app().openapi())
