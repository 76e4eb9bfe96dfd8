#!/usr/bin/env bash
# Plays games between network namespaces over cables that lose and delay packets, and through
# home routers and a reverse proxy. No namespace has a route out.
# Needs root on Linux, and Debian's iproute2, iputils-ping, vde-switch, vde-wirefilter, nftables,
# miniupnpd-nftables, miniupnpd, caddy, chromium and chromium-driver. None of their services need run.
# Arguments go to the test runner, such as the name of one test.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in unshare nsenter ip ping vde_switch wirefilter nft miniupnpd caddy chromedriver; do
    command -v "$tool" >/dev/null || { echo "$tool is missing: see docs/releasing.md" >&2; exit 1; }
done
unshare --net true || { echo "cannot make a network namespace: run this as root" >&2; exit 1; }

# The tests spend their time waiting, so they all run at once.
cargo test --locked --test namespaces -- --ignored --skip wine:: --test-threads 16 "$@"
