"""Serve, test or install from a checkout, on any system, with nothing but Python.

python scripts/run.py serve [OPTIONS]     runs the service
python scripts/run.py test [OPTIONS]      runs the tests
python scripts/run.py install [run|dev]   only makes .venv, as the others do when they must
"""

import os
import signal
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(group: str = "dev") -> None:
    """Bring .venv up to the pins of requirements/run.txt or dev.txt."""
    pins, stamp = ROOT / "requirements" / f"{group}.txt", VENV / f"installed-{group}"
    sources = [os.fsencode(ROOT), pins.read_bytes(), (ROOT / "pyproject.toml").read_bytes()]
    wanted = sha256(b"".join(sources)).hexdigest()
    if stamp.exists() and stamp.read_bytes() == wanted.encode():
        return
    print(f"Installing requirements/{group}.txt into .venv (once)...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    # Most of the tools' files are never imported.
    options = ["--quiet", "--no-compile"] if group == "dev" else ["--quiet"]
    subprocess.run([*pip, "install", *options, "-r", pins, "--editable", ROOT], check=True)
    stamp.write_bytes(wanted.encode())


def become(*arguments: str) -> None:
    """Hand over to the Python in .venv, with Ctrl-C and the exit status."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The console sends it to the child as well.
    sys.exit(subprocess.call(command))


def main(task: str = "", *arguments: str) -> None:
    if task == "serve":
        install("run")
        become("-P", "-m", "stackpar_cli", "serve", *arguments)
    elif task == "test":
        install("dev")
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of many processes compiles all.
        # Many tests wait for a timer or another process, so there is work for one more than cores.
        processes = min(8, (os.cpu_count() or 1) + 1)
        side_by_side = [f"--numprocesses={processes}", "--dist=loadgroup", "--no-loadscope-reorder"]
        is_whole = set(arguments) <= {"--quick", "--no-skips", "--cov"}
        become("-m", "pytest", *(side_by_side if is_whole else ()), *arguments)
    elif task == "install" and arguments in ((), ("run",), ("dev",)):
        install(*arguments)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (Any Python may be asked to run this.)
        sys.exit("Stackpar needs Python 3.11 or newer.")
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError:
        sys.exit("Installing failed, for the reason above. The README lists the platforms.")
