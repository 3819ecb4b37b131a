"""The first release's source, to measure against. It needs a git clone."""

import io
import subprocess
import tarfile
from pathlib import Path

RELEASE, ROOT = "ecb0a40", Path(__file__).parents[1]


def unpacked(folder: str) -> Path:
    """Its `src`, written into the folder."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return Path(folder, "src")
