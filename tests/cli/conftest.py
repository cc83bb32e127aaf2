import subprocess

import pytest

from tests.support.server import STACKPAR, environment


@pytest.fixture
def play(sqlite_url):
    def run(*arguments, lines=(), status=0):
        typed = "".join(f"{line}\n" for line in lines).encode("utf-8", errors="surrogateescape")
        ended = subprocess.run(
            [*STACKPAR, "play", *arguments],
            input=typed,
            env=environment(database_url=sqlite_url) | {"PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            timeout=300,
        )
        assert ended.returncode == status, ended.stderr
        assert b"\x1b" not in ended.stdout
        assert status or not ended.stderr
        return (ended.stderr if status else ended.stdout).decode("utf-8").replace("\r\n", "\n")

    return run
