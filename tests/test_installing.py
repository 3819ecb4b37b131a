"""Dustup as a user would install it, run from outside the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SERVES_THE_RULES = """
from fastapi.testclient import TestClient
import dustup
from dustup.storage.store import Store
from dustup.web.app import create_app
app = TestClient(create_app(Store.in_memory()), base_url="http://localhost")
for path in ("/", "/rules/fights", "/static/js/vendor/preact.js", "/table.css"):
    assert app.get(path).status_code == 200
print(dustup.__file__)
"""


def run(*command, cwd):
    ran = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    for folder in ("src", "docs"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, copy)
    return copy


def as_a_wheel(source):
    run(sys.executable, "-m", "build", cwd=source)  # by way of the source distribution
    return next((source / "dist").glob("*.whl"))


def as_a_git_url(source):
    if not shutil.which("git"):
        pytest.skip("There is no git on PATH.")
    identity = ["-c", "user.name=Dustup", "-c", "user.email=dustup@example.com"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "A copy"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.skipif(sys.platform == "win32", reason="knows only the POSIX layout of a venv")
@pytest.mark.parametrize("package", [as_a_wheel, as_a_git_url])
def test_an_installed_copy_runs_the_demo_and_the_app(package, source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # which may lead back to the checkout
    venv.create(environment := tmp_path / "environment")
    python = environment / "bin" / "python"
    install = ["-m", "pip", "--python", python, "install", "--no-deps", package(source)]
    run(sys.executable, *install, cwd=tmp_path)
    shutil.rmtree(source)
    # The dependencies are borrowed, not fetched again. The checkout's own .pth file is not read.
    packages = next(environment.glob("lib/python*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    demo = run(environment / "bin" / "dustup", "demo", "--seed", 1, cwd=tmp_path)
    assert "The fight is over" in demo and "The battle is over" in demo
    assert str(environment) in run(python, "-c", SERVES_THE_RULES, cwd=tmp_path)
