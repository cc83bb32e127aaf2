"""The examples in the README and the docs run as they are written."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.marks import posix_only

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/together.md"])
def test_the_curl_examples_run_and_print_what_is_shown(any_server, page, tmp_path):
    if not (shutil.which("curl") and shutil.which("sh")):
        pytest.skip("needs curl and sh")
    blocks = re.findall(r"```(\w*)\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    script = "".join(code for language, code in blocks if language == "sh" and "curl" in code)
    script = script.replace("localhost:8000", f"localhost:{any_server.port}")
    output = subprocess.check_output(["sh", "-ec", script], encoding="utf-8", cwd=tmp_path)
    shown = [code for language, code in blocks if language == "text"]
    assert shown
    assert [code for code in shown if code.strip() not in output] == []
    assert output.count('"type":"/problems/') == "".join(shown).count('"type":"/problems/')


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_in(target), f"{name}#{anchor}"


@posix_only
def test_a_generated_typescript_client_compiles_strictly_and_wins(any_server, tmp_path):
    example = ROOT / "docs" / "typescript"
    if not (example / "node_modules").exists():
        pytest.skip("run `npm install --prefix docs/typescript` first")
    for name in ("package.json", "play.ts"):
        shutil.copy(example / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(example / "node_modules")
    assert (
        "tsc --strict"
        in json.loads((example / "package.json").read_text(encoding="utf-8"))["scripts"]["build"]
    )

    def npm(*arguments):
        return subprocess.check_output(
            ["npm", "run", "--silent", *arguments], cwd=tmp_path, text=True
        )

    npm("generate", "--", f"{any_server.url}/openapi.json")
    npm("build")
    assert npm("start", "--", any_server.url).splitlines() == [
        "card BAA-ABB-CCC: solved in 8 moves, par 8",
        "3 blocks: solved in 7 moves, par 7",
    ]


def test_a_generated_python_client_wins(any_server, tmp_path):
    example = ROOT / "docs" / "python"
    programs = example / ".venv" / ("Scripts" if os.name == "nt" else "bin")
    if not programs.exists():
        pytest.skip("make docs/python/.venv first, as docs/frontends.md says")
    generate = ["generate", "--url", f"{any_server.url}/openapi.json", "--meta", "none"]
    subprocess.run(
        [programs / "openapi-python-client", *generate, "--fail-on-warning"],
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"},
        check=True,
    )
    play = [programs / "python", shutil.copy(example / "play.py", tmp_path), any_server.url]
    assert subprocess.check_output(play, text=True).splitlines() == [
        "abacostack: solved in 8 moves, drawn as <svg>",
        "hanoi: solved in 7 moves, drawn as <svg>",
    ]
