#!/usr/bin/env bash
# Usage: build.sh NAME FEATURES. Compiles the crate to www/pkg/NAME.js and its wasm.
# The Makefile puts wasm-bindgen on PATH.
set -euo pipefail

name=$1
features=$2
target=${CARGO_TARGET_DIR:-target}
staging=$target/pkg/$name

# Panic messages would otherwise carry this machine's paths into the site.
remap="'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo', '--remap-path-prefix=$(rustc --print sysroot)=rust'"
cargo build --locked --release --lib --target wasm32-unknown-unknown \
  --no-default-features --features "$features" --config "target.wasm32-unknown-unknown.rustflags=[$remap]"

rm -rf "$staging"
wasm-bindgen --target web --out-dir "$staging" --out-name "$name" "$target/wasm32-unknown-unknown/release/chainlab.wasm"

# wasm-bindgen types the raw exports with `any`, and its `Symbol.dispose` needs a library that few projects turn on.
sed -E -e '/^ +readonly /s/([ [])any/\1unknown/g' -e '/Symbol\.dispose/d' "$staging/$name.d.ts" >"$staging/typed.d.ts"
mv "$staging/typed.d.ts" "$staging/$name.d.ts"
rm "$staging/${name}_bg.wasm.d.ts"
# wasm-bindgen copies our dependencies into a package.json, which would hide from Node that these files are ES modules.
rm -f "$staging/package.json"

mkdir -p www/pkg
cp -R "$staging/." www/pkg
