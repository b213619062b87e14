#!/usr/bin/env bash
# Usage: run.sh [SECONDS_EACH]. The crate forbids unsafe code, so no sanitizer is needed, and stable Rust will do.
set -euo pipefail
cd "$(dirname "$0")"

for target in $(cargo fuzz list --fuzz-dir .); do
  cargo fuzz run --fuzz-dir . --sanitizer none --debug-assertions "$target" -- \
    -max_total_time="${1:-600}" -timeout=5 -dict=words.dict -verbosity=0 -print_final_stats=1
done
