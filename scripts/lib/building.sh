# shellcheck shell=bash disable=SC2154 # Sourced after common.sh.
# Steps that build a part of the product, and cost next to nothing when it is up to date.

build_folder() {
    case $1 in
        release | test) echo "$root/build" ;;
        *) echo "$root/build/$1" ;;
    esac
}

# configure PRESET. Ninja notices changes to CMake's own files, but not to the presets or the checkout's path.
configure() {
    local preset=$1 folder stamp fresh=()
    folder=$(build_folder "$preset")
    stamp=$folder/CMakeFiles/configured-$preset
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        fresh=(--fresh)
    elif [[ $stamp -nt $root/CMakePresets.json ]]; then
        return
    fi
    say "Configuring the $preset build"
    cmake -S "$root" --preset "$preset" --log-level=WARNING "${fresh[@]}" >&2
    touch "$stamp"
}

# compile PRESET [TARGET]
compile() {
    local preset=$1 target=${2:-all}
    configure "$preset"
    cmake --build "$(build_folder "$preset")" --parallel "$jobs" --target "$target" |
        sed -u -e '/^ninja: no work to do/d' -e '/Re-checking globbed directories/d' >&2
}

# refresh PRESET brings the build's own files up to date, and compiles nothing.
refresh() {
    compile "$1" build.ninja
}

# The hash of everything that the page is made from.
page_inputs() {
    find "$root/web" "$root/build/wasm/bin/lukao.wasm" -name node_modules -prune -o -type f -print0 |
        LC_ALL=C sort -z | xargs -0 sha256sum | digest
}

# bundle_page web|solo NPM_SCRIPT
bundle_page() {
    local kind=$1 script=$2 stamp=$root/build/$1-inputs inputs
    inputs=$(page_inputs)
    if [[ -f $root/build/share/lukao/$kind/index.html && -f $stamp && $(<"$stamp") == "$inputs" ]]; then
        return
    fi
    say "Building the $kind page"
    rm -f "$stamp"
    npm --prefix "$root/web" --no-update-notifier run "$script" >&2
    echo "$inputs" >"$stamp"
}

# Needs the page's npm packages, and lukao, which lists what its voice says.
build_page() {
    "$root/scripts/make-voice"
    compile wasm
    bundle_page web build
}

# Comes after build_page.
build_solo_folder() {
    bundle_page solo build-solo
    rm -rf "$root/build/solo"
    "$root/build/bin/lukao" solo --out "$root/build/solo" >&2
}
