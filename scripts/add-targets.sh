#!/bin/sh
# Installs the standard library of each named target that the compiler lacks.
set -eu

for target in "$@"; do
    # RUSTFLAGS may name another sysroot, and holds several words.
    # shellcheck disable=SC2086
    [ ! -d "$(rustc ${RUSTFLAGS:-} --print target-libdir --target "$target")" ] || continue
    if ! command -v rustup >/dev/null; then
        echo "error: the standard library for $target is missing, and there is no rustup to add it. Get it from https://rustup.rs" >&2
        exit 1
    fi
    rustup target add "$target"
done
