#!/usr/bin/env bash
# Makes sure that programs are on PATH. Each argument is NAME[,OTHER_NAME…]:DEBIAN_PACKAGE, or :DEBIAN_PACKAGE for
# one that is known to be missing. As root, it installs missing packages with apt. Otherwise it prints the command.
set -euo pipefail

missing=()
for need in "$@"; do
  IFS=, read -ra names <<<"${need%:*}"
  command -v "${names[@]:-}" >/dev/null || missing+=("${need#*:}")
done
[ ${#missing[@]} -gt 0 ] || exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes "${missing[@]}"
else
  echo "Some programs or fonts are missing. On Debian, this installs them (elsewhere, put their equals on PATH):" >&2
  echo "  sudo apt-get install ${missing[*]}" >&2
  exit 1
fi
