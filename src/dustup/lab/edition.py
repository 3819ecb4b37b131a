"""Which Dustup this is. Installs from a git URL share a version number, so the code counts too."""

from hashlib import blake2b
from pathlib import Path


def _digest(package: Path) -> str:
    digest = blake2b(digest_size=4)
    files = (file for file in package.rglob("*") if file.suffix in (".py", ".npz"))
    for file in sorted(files, key=lambda file: file.parts):
        digest.update(file.read_bytes().replace(b"\r\n", b"\n"))  # as git checks out on Windows
    return digest.hexdigest()


BUILD = _digest(Path(__file__).parents[1])  # a cluster's machines are asked for this by name
