#!/usr/bin/env bash
# Installs the last commit outside the checkout, from git and from its packages, and plays a game
# on loopback with each binary. Set CARGO_TARGET_DIR to reuse compiled dependencies.
# Arguments go to `cargo install`, such as --debug.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
oracle=$checkout/tests/data/oracle/duo-01.blk

scratch=$(mktemp -d)
# shellcheck disable=SC2046 # One argument for each process.
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$scratch/target}
[[ $CARGO_TARGET_DIR == /* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
export CARGO_TARGET_DIR YOSUMI_BIND=127.0.0.1
unset YOSUMI_PASSWORD

move_lines() { grep -E '^[0-9]{3} [0-9]{2} ' "$1"; }
moves_of() { move_lines "$oracle" | awk -v seat="$1" '$2 == seat && $3 != "pass" { print $3 }'; }

# Cargo takes sources from git or a package for unchanged, and would reuse another commit's build.
forget_own_crates() {
    for profile in dev release; do
        cargo clean --quiet --manifest-path "$checkout/Cargo.toml" --profile "$profile" \
            --package yosumi --package yosumi-neural --package yosumi-protocol
    done
}

# Two processes of the binary installed under $1, alone in a folder, play the oracle's game.
play() {
    mkdir "$1/alone"
    mv "$1/bin/yosumi" "$1/alone"
    cd "$1/alone"
    : >../host.out
    moves_of 01 | ./yosumi host --variant duo --port 0 --data ../host --lang ja >>../host.out &
    local host=$! address=
    until [[ $address ]]; do
        kill -0 "$host"
        sleep 0.1
        address=$(sed -n 's/^listening on //p' ../host.out)
    done
    moves_of 02 | ./yosumi join "$address" --data ../guest >../guest.out
    wait "$host"
    cmp ../host/records/*.blk ../guest/records/*.blk
    diff <(move_lines "$oracle") <(move_lines ../host/records/*.blk)
    ./yosumi check --data ../host ../host/records/*.blk
    [[ $(ls -A) == yosumi ]]
    cd "$scratch"
    echo "${1##*/}: installed, and played a whole game"
}

cd "$scratch"
commit=$(git -C "$checkout" rev-parse HEAD)
git clone --quiet --no-checkout "$checkout" source
git -C source checkout --quiet -B installed "$commit"

forget_own_crates
cargo install --locked --git "file://$scratch/source" --root from-git "$@" yosumi

# Installing is the verification.
cargo package --locked --workspace --no-verify --manifest-path source/Cargo.toml \
    --target-dir packaged
mkdir unpacked
for package in packaged/package/*.crate; do tar -xzf "$package" -C unpacked; done
rm -rf source
# The packaged lock file expects our other crates from a registry. `cargo metadata` points those
# entries at the unpacked packages, and leaves every other version as it is locked.
patch=$scratch/patch.toml
for crate in yosumi-neural yosumi-protocol; do
    echo "patch.crates-io.$crate.path = '$(echo "$scratch/unpacked/$crate"-*)'"
done >"$patch"
program=$(echo unpacked/yosumi-[0-9]*)
cargo metadata --format-version 1 --config "$patch" --manifest-path "$program/Cargo.toml" >/dev/null
forget_own_crates
cargo install --locked --path "$program" --config "$patch" --root from-packages "$@"
forget_own_crates
rm -rf unpacked

play "$scratch/from-git"
play "$scratch/from-packages"
