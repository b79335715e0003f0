#!/bin/sh
# Lints all Lua, and type-checks the library's and the built-in maps'.
set -eu
cd "$(dirname "$0")/.."

folder=crates/script/src/lua/library
tools=$PWD/target/lua-tools
luacheck --quiet --std lua53 "$folder" crates/natives/library
# These use the natives, or set globals on purpose.
luacheck --quiet --std lua53 --no-global crates/script/examples crates/server/src crates/starter/maps tests/it

# Debian has no package of the type checker.
PATH=$PATH:$tools/bin
if ! command -v lua-language-server >/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "warning: Lua's types are not checked: install lua-language-server or micromamba" >&2
        exit 0
    fi
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge lua-language-server
fi
for checked in "$folder" crates/starter/maps; do
    lua-language-server --check "$checked" --checklevel Warning --check_format pretty --logpath "$tools/log"
done
