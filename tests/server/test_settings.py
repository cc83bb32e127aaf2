"""Settings as people write them, and as hosts hand them out."""

from pathlib import Path

import pytest
from platformdirs import user_cache_path

from stackpar_api.database.migrate import describe
from stackpar_api.settings import CannotStart, Settings, load_settings
from stackpar_puzzles.abacostack.solver.pattern_databases.files import tables_folder
from stackpar_puzzles.puzzle import SolverSettings
from tests.support.marks import posix_only


def database(text):
    return Settings(database_url=text).database


@pytest.mark.parametrize(
    "password", ["p@ss", "p@s@s", "@", "p@s/s", "p@s:s", "p@s?s", "p:s#s", "plain"]
)
@pytest.mark.parametrize("options", ["", "?sslmode=require&application_name=a@b"])
def test_a_password_may_hold_any_sign_and_is_never_shown(password, options):
    url = database(f"postgres://me:{password}@db.example:6543/games{options}")
    assert url.password == password
    assert describe(url) == "postgresql://me:***@db.example:6543/games"
    assert url.query == ({"sslmode": "require", "application_name": "a@b"} if options else {})


def test_other_drivers_options_are_passed_over():
    url = database(
        "postgresql://me@db.example/games?pgbouncer=true&connection_limit=1&sslmode=require"
    )
    assert url.query == {"sslmode": "require"}


@pytest.mark.parametrize("text", ["sqlite://./g.db", "sqlite:///./g.db", " sqlite:///g.db\n"])
def test_a_relative_file(text):
    assert describe(database(text)) == str(Path("g.db").absolute())


@pytest.mark.parametrize("text", ["sqlite:///~/g.db", "sqlite://~/g.db"])
def test_a_file_at_home(text):
    assert describe(database(text)) == str(Path.home() / "g.db")


@pytest.mark.parametrize(("text", "path"), [("app", "/app"), ("/a/b/", "/a/b"), ("/", "")])
def test_a_root_path_needs_no_care_for_slashes(text, path):
    assert Settings(root_path=text).root_path == path


def test_the_solvers_defaults_are_the_services(monkeypatch):
    monkeypatch.setenv("STACKPAR_TABLES_FOLDER", "")
    monkeypatch.delenv("STACKPAR_MAKE_TABLES")
    assert Settings().for_solver == SolverSettings() == SolverSettings(None, make_tables=True)
    assert tables_folder(SolverSettings()) == user_cache_path("stackpar", False) / "tables"


@pytest.mark.parametrize(
    ("word", "meaning"),
    [(word, False) for word in ("0", "false", "False", " NO ", "off")]
    + [(word, True) for word in ("", " ", "1", "true", "f", "n", "never", "null")],
)
def test_tables_are_made_unless_the_setting_plainly_says_no(word, meaning, monkeypatch):
    monkeypatch.setenv("STACKPAR_MAKE_TABLES", word)
    assert Settings().for_solver.make_tables is meaning


@pytest.mark.parametrize(
    "text", ["~/tables", "here", "null", "[1]", "7", pytest.param("caf\udce9", marks=posix_only)]
)
def test_any_folder_may_hold_the_tables(text, monkeypatch):
    monkeypatch.setenv("STACKPAR_TABLES_FOLDER", text)
    assert tables_folder(Settings().for_solver) == Path(text).expanduser()


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("STACKPAR_SIGN_UP_KEY", "SIGNUP_KEY"),
        ("STACKPAR_SINGUP_KEY", "SIGNUP_KEY"),
        ("STACKPAR__SIGNUP_KEY", "SIGNUP_KEY"),
        ("stackpar_guest", "GUESTS"),
        ("STACKPAR_DATABASE_URI", "DATABASE_URL"),
        ("STACKPAR_RATE_LIMITS", "RATE_LIMIT"),
    ],
)
def test_a_misspelt_name_is_refused(given, meant, monkeypatch):
    monkeypatch.setenv(given, "1")
    with pytest.raises(CannotStart, match=f"Rename it to STACKPAR_{meant}."):
        load_settings()


def test_other_names_are_left_alone(monkeypatch):
    for name in ("PORT", "PORT_8000_TCP", "SERVICE_HOST", "DB_PORT", "TOKEN", "WORKERS"):
        monkeypatch.setenv(f"STACKPAR_{name}", "tcp://10.0.0.1:8000")
    monkeypatch.setenv("stackpar_rate_limit", "7")
    assert load_settings().rate_limit == 7
