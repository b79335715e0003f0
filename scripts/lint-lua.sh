#!/bin/sh
# Lints and type-checks the part of Lua's library that is written in Lua.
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
lua-language-server --check "$folder" --checklevel Warning --check_format pretty --logpath "$tools/log"
