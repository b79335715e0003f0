#!/bin/sh
# Lints all Python, type-checks the package and its examples, and compares the stubs with the built extension.
# It takes the virtual environment's folder.
set -eu
tools=$1/bin
cd "$(dirname "$0")/../python"

"$tools/ruff" check --quiet --no-cache .
"$tools/ruff" format --quiet --no-cache --diff .
export MYPY_CACHE_DIR="$1/mypy-cache"
"$tools/mypy"
"$tools/python" -m mypy.stubtest --mypy-config-file pyproject.toml gravefire._native
