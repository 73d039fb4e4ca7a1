# shellcheck shell=bash
# What both trials do to a server. scripts/check-install runs them inside its bare system.

set -euo pipefail

# start_server COMMAND... returns once it serves the page, with $server as its process and $url as its address.
start_server() {
    local started=$EPOCHREALTIME answer
    exec {answer}< <(exec "$@" --port 0 --json)
    server=$!
    read -r -u "$answer" url
    url=$(grep -oP '"url": ?"\K[^"]+' <<<"$url")
    echo "==> $* served after $(((${EPOCHREALTIME/./} - ${started/./}) / 1000)) ms"
    curl --fail --silent --show-error "$url" | grep -F '<title>路考 Lukao</title>'
}

stop_server() {
    kill "$server"
    wait "$server"
}
