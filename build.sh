#!/usr/bin/env bash
# Builds, serves, tests and measures Ramjet, and installs what each of those needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

readonly WASM=wasm32-unknown-unknown
readonly TARGET_DIR=${CARGO_TARGET_DIR:-target}
readonly ZIP=target/ramjet-itch.zip
readonly TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/ramjet
readonly LEAST_RUST_MINOR=95
readonly LEAST_NODE=20
# conda-forge has no wasm library for 1.95.
readonly CONDA_RUST=1.96.0

usage() {
    cat <<'TEXT'
Usage: ./build.sh [COMMAND]

  (none)   write the site to dist/ and the itch.io upload to target/ramjet-itch.zip
  serve    the same, then serve it on loopback (PORT chooses the port)
  quick    write dist/ from the dev profile: larger and slower, but built in seconds
  check    type-check all the Rust, tests too. With AREA [FILTER], run those tests of tests/AREA instead
  lint     run the formatter's check and every linter
  test     lint, then run every test, in browsers and in a native window too
  bench    run the benchmarks beside their peer, then the balance sweep
  press    make a store page's pictures, clip and text in target/press/, and the README's and the site's pictures
  freeze   record the golden replays and fixtures of the newest rules, which may then never change
TEXT
}

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS" >&2; }
has() { command -v "$1" >/dev/null; }
give_up() {
    printf 'build.sh: %s\n' "$@" >&2
    exit 1
}

# Installs Debian packages as root. Anyone else is told the command.
install_packages() {
    has apt-get || give_up "Install these with your package manager, then try again: $*"
    ((EUID == 0)) || give_up "Run this, then try again:  sudo apt-get install $*"
    step "Installing $*"
    [[ -n ${apt_is_updated:-} ]] || apt-get update -qq
    apt_is_updated=yes
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# Takes COMMAND:PACKAGE pairs, and installs the packages of the commands that are missing.
need() {
    local pair missing=()
    for pair in "$@"; do has "${pair%%:*}" || missing+=("${pair#*:}"); done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# Puts conda-forge packages on PATH, from a folder of their own that is filled on first use.
use_conda() {
    local folder=$TOOLS/$1 check=$2
    shift 2
    PATH=$folder/bin:$PATH
    "$check" && return
    has micromamba || return 1
    step "Installing $* in $folder"
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2 && hash -r && "$check"
}

rust_is_ready() {
    has cargo && has rustc && (($(rustc --version | cut -d. -f2) >= LEAST_RUST_MINOR)) &&
        [[ -d $(rustc --print target-libdir --target $WASM) ]]
}

need_rust() {
    need cc:build-essential
    rust_is_ready && return
    use_conda rust-$CONDA_RUST rust_is_ready rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST && return
    has rustup || give_up "Rust is missing. Install it from https://rustup.rs, then try again."
    step "Adding Rust's wasm target"
    rustup target add $WASM
    rust_is_ready || give_up "Rust 1.$LEAST_RUST_MINOR or later is needed. Run this, then try again:  rustup update"
}

node_is_ready() { has node && (($(node --print 'parseInt(process.versions.node)') >= LEAST_NODE)); }

need_node() {
    node_is_ready || use_conda node node_is_ready "nodejs>=$LEAST_NODE" ||
        give_up "Node.js $LEAST_NODE or later is missing. Install it from https://nodejs.org, then try again."
}

# Installs the npm packages that a folder's lock file lists, unless they are there.
need_node_packages() {
    cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
    step "Installing the npm packages of $1"
    npm ci --prefix "$1" --no-audit --no-fund --ignore-scripts
    cp "$1/package-lock.json" "$1/node_modules/.installed"
}

need_chromium() {
    need_node_packages tests
    [[ -n ${CHROMIUM:-} ]] || has chromium-browser || has google-chrome ||
        need chromium:chromium chromium-headless-shell:chromium-headless-shell
}

# What a window on a virtual screen draws with. Programs load these by name, so apt does not know.
need_software_gl() {
    local packages=(libgl1 libegl1 libgl1-mesa-dri libxi6 libxkbcommon0)
    ! has dpkg || dpkg --status "${packages[@]}" &>/dev/null || install_packages "${packages[@]}"
}

build_quick() {
    cargo build --target $WASM --bin ramjet
    node web/tools/site.mjs "$TARGET_DIR/$WASM/debug/ramjet.wasm" --quick
}

# Panic messages name source files, and the download should not say where this machine keeps them.
hide_source_folders() {
    local folder flags=
    for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
        flags+="'''--remap-path-prefix=$folder=''',"
    done
    echo "target.$WASM.rustflags=[$flags]"
}

build_release() {
    step "Building the site"
    cargo fetch --locked --target $WASM
    # Unlike a patch, a path override leaves Cargo.lock and every other build as they are.
    local without_font='paths=["web/tools/no-font"]'
    # shrink.mjs looks for functions by their readable names.
    cargo rustc --locked --profile web --target $WASM --bin ramjet --config "$(hide_source_folders)" --config "$without_font" \
        -- -C link-arg=--demangle
    node web/tools/shrink.mjs "$TARGET_DIR/$WASM/web/ramjet.wasm" "$TARGET_DIR/$WASM/web/shrunk.wasm"
    node web/tools/site.mjs "$TARGET_DIR/$WASM/web/shrunk.wasm"
    mkdir -p "$(dirname $ZIP)"
    rm -f $ZIP
    if has python3; then
        (cd dist && python3 -m zipfile -c "../$ZIP" ./*)
    else
        (cd dist && zip -qr "../$ZIP" .)
    fi
    echo "Wrote dist/ and $ZIP"
}

sweep_balance() {
    step "Flying the bots and the blind scripts"
    cargo build --locked --release --no-default-features --bin ramjet-sim
    node tests/bench/seeking.mjs "$TARGET_DIR/release/ramjet-sim"
    node tests/bench/heaviest.mjs "$TARGET_DIR/release/ramjet-sim"
    node tests/bench/balance/main.mjs --sim "$TARGET_DIR/release/ramjet-sim"
    step "Flying every tag, keystone, hull and card"
    node tests/bench/balance/builds.mjs --sim "$TARGET_DIR/release/ramjet-sim" --keep "$TARGET_DIR/balance"
    step "Flying a newcomer's career"
    node tests/bench/balance/career.mjs --sim "$TARGET_DIR/release/ramjet-sim"
}

make_press_kit() {
    need ffmpeg:ffmpeg
    cargo build --locked --release --no-default-features --bin ramjet-sim
    step "Filming ace's best moments"
    node tests/press/main.mjs "$TARGET_DIR/release/ramjet-sim"
    step "Drawing the ships that ace wins with"
    node tests/press/ships.mjs "$TARGET_DIR/release/ramjet-sim"
}

# Takes AREA and FILTER. Leaving the client out spares most of the build.
test_area() {
    [[ -f tests/$1/main.rs ]] || give_up "There is no area '$1'. Choose from: $(cd tests && dirname ./*/main.rs | cut -c3- | xargs)"
    cargo test --locked --no-default-features --test "$1" -- "${@:2}"
}

check() {
    if (($#)); then test_area "$@"; else cargo check --locked --all-targets; fi
}

freeze() {
    step "Recording"
    test_area formats frozen::record --ignored --nocapture
    step "Testing what was recorded"
    test_area formats frozen::
}

lint() {
    need shellcheck:shellcheck pkg-config:pkg-config
    [[ $(uname) != Linux ]] || pkg-config --exists alsa || install_packages libasound2-dev
    need_node_packages tests
    step "Linting"
    cargo fmt --check
    shellcheck build.sh .ci/run
    tests/node_modules/.bin/eslint --config tests/eslint.config.mjs --max-warnings 0 web tests
    tests/node_modules/.bin/tsc --project tests/tsconfig.json
    tests/node_modules/.bin/tsc --project tests/tsconfig.worker.json
    cargo clippy --locked --all-targets --all-features -- --deny warnings
    cargo clippy --locked --no-default-features -- --deny warnings
    cargo clippy --locked --target $WASM --lib --bin ramjet -- --deny warnings
}

run_tests() {
    # Installing, linting and the site each spend minutes on one core, so the site is built beside the others.
    mkdir -p target
    build_release &>target/site.log &
    local site=$!
    trap 'wait' EXIT
    need_chromium
    has firefox || need firefox-esr:firefox-esr
    need Xvfb:xvfb xdotool:xdotool unzip:unzip git:git
    [[ $(uname) != Linux ]] || need WebKitWebDriver:webkit2gtk-driver
    need_software_gl
    lint
    step "Rust tests"
    cargo test --locked
    wait "$site" || { cat target/site.log && give_up "The site did not build."; }
    step "Browser and window tests"
    # A test spends part of its time waiting for the browser, so three fit on two cores.
    node --test --test-concurrency=3 --test-reporter=spec tests/browser/*.test.mjs
    step "All passed"
}

(($# <= 1)) || [[ $1 == check && $# -le 3 ]] || { usage >&2 && exit 2; }
case ${1:-build} in
    build | serve | quick | lint | test | bench | press) ;;
    check | freeze)
        need_rust
        "$@"
        exit
        ;;
    help | -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
esac
need_rust
need_node
need_node_packages web/tools
need xz:xz-utils
has python3 || need zip:zip
case ${1:-build} in
    build) build_release ;;
    serve)
        build_release
        exec node web/tools/serve.mjs
        ;;
    quick) build_quick ;;
    lint) lint ;;
    test) run_tests ;;
    bench | press)
        need_chromium
        build_release
        if [[ $1 == press ]]; then
            make_press_kit
        else
            node tests/bench/main.mjs
            sweep_balance
        fi
        ;;
esac
