import pytest

from tests.support.command import run


@pytest.fixture
def play(sqlite_url):
    def run_play(*arguments, lines=(), status=0):
        typed = "".join(f"{line}\n" for line in lines).encode("utf-8", errors="surrogateescape")
        ended = run("play", *arguments, typed=typed, database_url=sqlite_url)
        assert ended.returncode == status, ended.stderr
        assert "\x1b" not in ended.stdout
        assert status or not ended.stderr
        return ended.stderr if status else ended.stdout

    return run_play
