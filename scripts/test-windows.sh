#!/usr/bin/env bash
# Cross-builds for Windows, and plays that binary under Wine against the Linux one.
# Needs root on Linux, Rust's x86_64-pc-windows-gnu target, and Debian's iproute2, wine, wine64 and
# gcc-mingw-w64-x86-64-win32. Arguments go to the Windows build, such as --no-default-features.
set -euo pipefail
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-gnu
for tool in unshare nsenter ip wine x86_64-w64-mingw32-gcc; do
    command -v "$tool" >/dev/null || { echo "$tool is missing: see docs/releasing.md" >&2; exit 1; }
done
unshare --net true || { echo "cannot make a network namespace: run this as root" >&2; exit 1; }

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cargo build --locked --target "$target" "$@"
cp "${CARGO_TARGET_DIR:-target}/$target/debug/yosumi.exe" "$folder"

# Rust takes its random numbers from a library that Windows 10 has and Wine 8 lacks.
wine_version=$(wine --version 2>/dev/null)
if [[ $wine_version == wine-[1-8].* ]]; then
    x86_64-w64-mingw32-gcc -shared -o "$folder/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}
C
fi

YOSUMI_EXE="$folder/yosumi.exe" cargo test --locked --test namespaces -- --ignored wine::
