# Sourced by the other scripts. `prepare FOLDER [EXTRAS]` makes a virtual environment with
# Dustup in it, again whenever the dependencies change, and puts it first on PATH.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "Dustup needs Python 3.11 or newer on PATH." >&2
    exit 1
}

prepare() {
    venv=$root/$1
    wanted=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)$root
    if [ "$(cat "$venv/installed" 2>/dev/null)" != "$wanted" ] || [ ! -x "$venv/bin/python" ]; then
        find_python
        echo "Setting up $1. This happens once." >&2
        if ! "$python" -m venv --clear "$venv" >&2; then
            echo "Python could not make a virtual environment. On Debian, install python3-venv." >&2
            exit 1
        fi
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint "$root/constraints.txt" --editable "$root${2:-}" >&2 </dev/null
        "$venv/bin/python" -m compileall -q "$root/src" >&2
        echo "$wanted" >"$venv/installed"
    fi
    PATH=$venv/bin:$PATH
}
