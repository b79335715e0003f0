#!/bin/sh
# Makes a virtual environment in a folder, with the packages that some requirements files pin. One that has them is kept.
set -eu

folder=$1
shift
python=${PYTHON:-python3}
if cat "$@" | cmp -s - "$folder/requirements.txt" && "$folder/bin/python" -c '' 2>/dev/null; then
    exit 0
fi
if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "error: the Python package needs Python 3.11 or later. Install it, or name it in PYTHON." >&2
    exit 1
fi

echo "Making $folder" >&2
"$python" -m venv --clear "$folder"
cat "$@" >"$folder/wanted.txt"
"$folder/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement "$folder/wanted.txt"
mv "$folder/wanted.txt" "$folder/requirements.txt"
