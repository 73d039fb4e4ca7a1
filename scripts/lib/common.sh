# shellcheck shell=bash
# What every script starts with. Progress goes to standard error, which leaves standard output to the program.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
# shellcheck disable=SC2034 # Read by the scripts that source this file.
readonly root jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() {
    printf '==> %s\n' "$*" >&2
}

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# offer_help "$@" answers --help with the comment at the top of the script.
offer_help() {
    if [[ ${1:-} == --help || ${1:-} == -h ]]; then
        sed -n '2,/^$/s/^# //p' "$0"
        exit 0
    fi
}

# Prints the hash of standard input.
digest() {
    sha256sum | cut -d ' ' -f 1
}
