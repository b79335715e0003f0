#!/bin/sh
# Checks the compiler, then installs the system packages that a job needs: build, run, test, python, lint or bench.
# A package that cannot be installed is named and passed over, since the game still runs headless without it.
set -eu
cd "$(dirname "$0")/.."

job=$1
wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
if ! command -v cargo >/dev/null || ! found=$(rustc --version); then
    echo "error: Gravefire needs Rust $wanted or later, and there is none on PATH. Get it from https://rustup.rs" >&2
    exit 1
fi
found=$(echo "$found" | cut -d ' ' -f 2)
if [ "$(printf '%s\n' "$wanted" "$found" | sort -t . -k 1,1n -k 2,2n | head -n 1)" != "$wanted" ]; then
    echo "error: Gravefire needs Rust $wanted or later, and this is $found. Run: rustup update stable" >&2
    exit 1
fi

# Other systems bring their own window system and graphics driver.
[ "$(uname -s)" = Linux ] || exit 0

drawing="libvulkan1 mesa-vulkan-drivers"
window="libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libfontconfig1"
sound="libasound2"
fallback="libegl1 libegl-mesa0 libgl1-mesa-dri"
case $job in
    build) packages="" ;;
    run) packages="$drawing $window $sound" ;;
    test) packages="$drawing $fallback $window $sound xvfb xauth xdotool fonts-wqy-microhei" ;;
    python) packages="python3 python3-venv" ;;
    lint) packages="shellcheck lua-check" ;;
    bench) packages="$drawing valgrind" ;;
    *) echo "error: unknown job: $job" >&2 && exit 2 ;;
esac
command -v cc >/dev/null || packages="$packages gcc libc6-dev"

if ! command -v apt-get >/dev/null; then
    [ -z "$packages" ] || echo "note: if something is missing, install what Debian calls: $packages" >&2
    exit 0
fi

missing=""
for package in $packages; do
    dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif ! command -v sudo >/dev/null; then
        return 1
    elif [ -t 0 ]; then
        sudo "$@"
    else
        # With no terminal, nobody could type a password.
        sudo -n "$@"
    fi
}

echo "Installing$missing" >&2
# One broken source makes the update fail, though the install may still work.
as_root sh -c "apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends$missing" >/dev/null ||
    echo "warning: going on without them. To install them, run as root: apt-get install$missing" >&2
