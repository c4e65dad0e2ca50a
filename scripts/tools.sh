# shellcheck shell=bash
# Sourced by the other scripts: finds each tool, or installs it under .tools/.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools="$PWD/.tools"
# shellcheck disable=SC2034 # The other scripts read it.
target=${CARGO_TARGET_DIR:-$PWD/target}
export PATH="$tools/bin:$tools/rust/bin:$tools/conda/bin:$tools/node_modules/.bin:$PWD/node_modules/.bin:$PATH"
export TRUNK_OFFLINE=true TRUNK_SKIP_VERSION_CHECK=true
unset NO_COLOR # Trunk accepts only true or false here.

has() { command -v "$1" >/dev/null; }

fail() {
    echo "error: $*" >&2
    exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
    has micromamba || return 1
    local prefix="$tools/$1" verb=create
    shift
    if [[ -d "$prefix/conda-meta" ]]; then verb=install; fi
    echo "Installing $* from conda-forge"
    micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "$@" && hash -r
}

# from_cargo CRATE VERSION [OPTION...]: tools build fastest unoptimised, and run fast enough.
from_cargo() {
    echo "Building $1 $2, which takes a few minutes once"
    local install=(cargo install "$1" --version "$2" --quiet --debug --root "$tools"
        --config profile.dev.debug=false "${@:3}")
    # Its lock file keeps out crates that need a newer compiler, but a mirror may lack one that it names.
    "${install[@]}" --locked || { echo "Trying $1 without its lock file" && "${install[@]}"; }
}

from_debian() {
    has apt-get && [[ $EUID == 0 ]] || return 1
    echo "Installing $* from Debian"
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

need_rust() {
    local wasm=wasm32-unknown-unknown
    has rustc && [[ -d "$(rustc --print target-libdir --target $wasm)" ]] && return
    has rustup && rustup target add $wasm && return
    from_conda rust rust=1.96.0 rust-std-$wasm=1.96.0 ||
        fail "Rust with the $wasm target is missing. Install rustup, then run this again."
}

need_site_tools() {
    need_rust
    has trunk || from_conda conda trunk=0.21.14 binaryen=121 || from_cargo trunk 0.21.14 ||
        fail "Trunk is missing and could not be built. Put trunk 0.21 on the PATH."

    has_wasm_opt || from_conda conda binaryen=121 ||
        { has npm && npm install --silent --prefix "$tools" binaryen@132; } ||
        echo "note: without wasm-opt 117 or later (binaryen), the site works but is a little larger."
}

# Older ones exit cleanly but may write a module that crashes at start-up.
has_wasm_opt() {
    has wasm-opt && (($(wasm-opt --version | grep -Eo '[0-9]+' | head -n 1) >= 117))
}

need_packages() {
    has npm || fail "Node.js 20 or later is missing: the browser tests and the linters need it."
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_browsers() {
    [[ -n "${CHROMIUM:-}" ]] || has chromium || has chromium-browser || has google-chrome ||
        from_debian chromium || fail "Chromium is missing. Install it, or set CHROMIUM to its path."
    [[ -n "${FIREFOX:-}" ]] || has firefox-esr || has firefox ||
        from_debian firefox-esr || fail "Firefox is missing. Install it, or set FIREFOX to its path."
}

need_linters() {
    { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
        rustup component add rustfmt clippy || fail "rustfmt and clippy are missing."
    has shellcheck || from_conda conda shellcheck || from_debian shellcheck ||
        fail "ShellCheck is missing. Install it with your package manager."
}
