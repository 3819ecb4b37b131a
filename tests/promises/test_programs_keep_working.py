import json
import subprocess
import sys
from pathlib import Path

from tests.promises.surface import surface

RELEASED = set(json.loads((Path(__file__).parent / "released.json").read_text()))


def test_nothing_that_was_released_is_gone():
    assert RELEASED - set(surface()) == set()


def test_nothing_is_offered_by_accident():
    """Add a line to released.json only for what can be kept for good."""
    assert set(surface()) - RELEASED == set()


def test_importing_the_library_loads_nothing_else():
    script = "import dustup, sys; print([m for m in sys.modules if m.startswith('dustup')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "['dustup']\n"
