#!/usr/bin/env bash
# Compiles the crate to www/pkg. The Makefile puts wasm-bindgen, wasm-opt and esbuild on PATH.
set -euo pipefail

target=${CARGO_TARGET_DIR:-target}
staging=$target/pkg

# Panic messages would otherwise carry this machine's paths into the site.
remap="'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo', '--remap-path-prefix=$(rustc --print sysroot)=rust'"
# Cargo skips link-time optimization when it builds the rlib too.
cargo rustc --locked --release --lib --crate-type cdylib --target wasm32-unknown-unknown \
  --config "target.wasm32-unknown-unknown.rustflags=[$remap]"

rm -rf "$staging"
wasm-bindgen --target web --out-dir "$staging" "$target/wasm32-unknown-unknown/release/chainlab.wasm"
# Hot functions must stay apart from their callers: browsers switch to optimized code only between calls.
# Functions with similar names have similar code, so sorting them by name makes the file compress better.
wasm-opt -O2 --converge --one-caller-inline-max-function-size=20 --reorder-functions-by-name \
  --strip-debug --strip-producers "$staging/chainlab_bg.wasm" -o "$staging/chainlab_bg.wasm"

# wasm-bindgen types the raw exports with `any`, and its `Symbol.dispose` needs a library that few projects turn on.
sed -E -e '/^ +readonly /s/([ [])any/\1unknown/g' -e '/Symbol\.dispose/d' "$staging/chainlab.d.ts" >"$staging/typed.d.ts"
mv "$staging/typed.d.ts" "$staging/chainlab.d.ts"
rm "$staging/chainlab_bg.wasm.d.ts"
# wasm-bindgen copies our dependencies into a package.json, which would hide from Node that these files are ES modules.
rm -f "$staging/package.json"

# For the package's entry points that must work without the wasm file.
esbuild "$staging/chainlab_bg.wasm" --loader:.wasm=base64 --format=esm --log-level=warning --outfile="$staging/wasm-base64.js"

rm -rf www/pkg
mv "$staging" www/pkg

# So that www runs as it is, with no bundler and no import map.
rm -rf www/vendor
mkdir www/vendor
cp -R node_modules/lit-html www/vendor

node scripts/manual.js
