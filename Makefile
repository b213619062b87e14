# `make` alone lists the targets. Each installs the pinned tools that it needs into .tools and node_modules.
# Browsers, fonts and other languages are the system's: scripts/need.sh installs missing ones with apt, or prints the command.

PORT ?= 8080
ROUNDS ?= 150
GAMES ?= 100

WASM := wasm32-unknown-unknown
GAME_FEATURES := puyo monopoly
BINDGEN := .tools/wasm-bindgen-cli@$(shell sed -n 's/^wasm-bindgen = .*"=\([^"]*\)".*/\1/p' Cargo.toml)
WASM_PACK := .tools/wasm-pack@0.15.1
GECKODRIVER := .tools/geckodriver@0.37.1
CARGO_FUZZ := .tools/cargo-fuzz@0.13.2
NODE_TOOLS := node_modules/.package-lock.json
ENGINE_SOURCES := $(shell find src) Cargo.toml Cargo.lock .cargo/config.toml scripts/build.sh

export PATH := $(CURDIR)/$(BINDGEN)/bin:$(CURDIR)/$(WASM_PACK)/bin:$(CURDIR)/$(GECKODRIVER)/bin:$(PATH)
export PATH := $(CURDIR)/$(CARGO_FUZZ)/bin:$(CURDIR)/node_modules/.bin:$(PATH)
SHELL := /usr/bin/env bash

.PHONY: help serve build page dist test lint format bench signature tune check-package test-webkit fuzz clean
.PHONY: test-rust test-wasm test-node test-page lint-rust lint-page checks-in-cargo checks-on-build rust-target rust-linters browsers languages

help:
	@sed -n 's/^\([a-z-]*\):.* ## /\1|/p' Makefile | awk -F'|' '{ printf "  make %-14s %s\n", $$1, $$2 }'

serve: page ## Build the page, and serve it on this machine only (PORT=8080)
	node scripts/serve.js www $(PORT)

build: page $(foreach engine,chainlab $(GAME_FEATURES),www/pkg/$(engine)-base64.js) ## Build the page, and the package in www/pkg

page: $(GAME_FEATURES:%=www/pkg/%_bg.wasm) www/vendor www/manual.html

# Each game has an engine of its own, and the one named chainlab has both.
www/pkg/%_bg.wasm: $(ENGINE_SOURCES) | rust-target $(BINDGEN)/bin
	bash scripts/build.sh $* "wasm $(subst chainlab,$(GAME_FEATURES),$*)"

# Cargo writes all three to one file, so they must take turns under `make -j` too.
www/pkg/monopoly_bg.wasm: | www/pkg/puyo_bg.wasm
www/pkg/chainlab_bg.wasm: | www/pkg/monopoly_bg.wasm

# For the package's entry points that must work without a wasm file.
.PRECIOUS: www/pkg/%_bg.wasm
www/pkg/%-base64.js: www/pkg/%_bg.wasm | $(NODE_TOOLS)
	esbuild $< --loader:.wasm=base64 --format=esm --log-level=warning --outfile=$@

# So that www runs as it is, with no bundler and no import map.
www/vendor: $(NODE_TOOLS)
	rm -rf $@ && mkdir $@ && cp -R node_modules/lit-html $@

www/manual.html: $(wildcard docs/*.md) scripts/manual.js $(NODE_TOOLS)
	node scripts/manual.js

dist: page ## Write the site to dist, for any static host, and check its size (SITE=its address)
	node scripts/dist.js dist $(SITE)

test: rust-target rust-linters $(BINDGEN)/bin $(WASM_PACK)/bin $(GECKODRIVER)/bin $(NODE_TOOLS) browsers languages ## Run the lints and all tests except check-package, test-webkit and fuzz
	@$(MAKE) --no-print-directory --jobs=2 checks-in-cargo checks-on-build
	@$(MAKE) --no-print-directory test-page

# These two run side by side, since each mostly keeps one core busy. Debug builds share one, as cargo runs them in turn.
checks-in-cargo checks-on-build: MAKEFLAGS :=
checks-in-cargo:
	@$(MAKE) --no-print-directory lint-rust test-wasm test-rust
checks-on-build:
	@$(MAKE) --no-print-directory lint-page test-node

test-rust: ## Run only the native Rust tests, on each game alone
	for game in $(GAME_FEATURES); do cargo test --locked --no-default-features --features $$game || exit; done
	cargo test --locked --config profile.test.package.chainlab.opt-level=0 --doc ExamplesInTheManual

test-node: build languages ## Run only the tests in Node
	node --test --test-reporter=spec tests/node/*.test.js tests/model/*.test.js

test-wasm: rust-target $(BINDGEN)/bin $(WASM_PACK)/bin $(GECKODRIVER)/bin browsers ## Run only the wasm-pack tests
	wasm-pack test --mode no-install --headless --chrome --firefox -- --locked --profile dev --test web

test-page: dist browsers ## Run only the tests of the page
	playwright test --config tests/e2e/playwright.config.js

lint: lint-rust lint-page ## Check formatting, lints and types

lint-rust: rust-target rust-linters
	cargo fmt --check
	cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
	cargo clippy --locked --all-targets --features tuner -- --deny warnings
	cargo clippy --locked --all-targets --target $(WASM) -- --deny warnings
	cargo clippy --locked --manifest-path tests/fuzz/Cargo.toml --target-dir target --no-default-features -- --deny warnings
	rustfmt --check --edition 2024 benches/plain/plain.rs
	clippy-driver --edition 2024 --crate-type cdylib --target $(WASM) --emit metadata --out-dir target --deny warnings benches/plain/plain.rs
	RUSTDOCFLAGS='--deny warnings' cargo doc --locked --no-deps

lint-page: build
	biome check --error-on-warnings
	for project in .config/tsconfig*.json; do tsc --project $$project || exit; done

format: rust-linters $(NODE_TOOLS) ## Format all code
	cargo fmt
	cargo fmt --manifest-path tests/fuzz/Cargo.toml
	rustfmt --edition 2024 benches/plain/plain.rs
	biome check --write

bench: build dist browsers signature ## Time the engines beside plain ones, and the page, in Node, Chromium and Firefox (PUZZLES=file of URLs)
	node benches/run.js $(PUZZLES)
	node tests/pictures/report.js

signature: ## Print the coach's signature, which changes whenever its search does
	cargo test --locked --quiet --no-default-features --features puyo --lib signature -- --nocapture

tune: ## Tune the coach and the opponent, and measure their strength (ROUNDS=150 GAMES=100 ONLY=coach or opponent)
	cargo run --locked --release --features tuner --example tune $(ROUNDS) $(GAMES) $(ONLY)

check-package: build browsers ## Install the package and the crate elsewhere, and use them
	node --test --test-reporter=spec tests/package/*.test.js

test-webkit: dist ## Smoke-test the site in WebKitGTK
	@bash scripts/need.sh WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth
	xvfb-run --auto-servernum node --test --test-reporter=spec tests/webkit/*.test.js

fuzz: $(CARGO_FUZZ)/bin ## Fuzz every reader (SECONDS_EACH=600)
	bash tests/fuzz/run.sh $(SECONDS_EACH)

clean: ## Remove what was built, but keep the tools
	rm -rf dist pkg target tests/fuzz/target www/pkg www/vendor www/manual.html

rust-target:
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)

rust-linters: rust-target
	@{ cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy

browsers:
	@bash scripts/need.sh chromium,chromium-browser,google-chrome:chromium chromedriver:chromium-driver firefox-esr,firefox:firefox-esr
	@# Japanese and Korean text must have its true width, for the test of what fits.
	@fc-list :lang=ko | grep -q . || bash scripts/need.sh :fonts-noto-cjk || true
	@# The headless shell is optional: without it, the tests of the page just take longer.
	@bash scripts/need.sh chromium-headless-shell:chromium-headless-shell 2>/dev/null || true

# The command is tested on programs in these.
languages:
	@bash scripts/need.sh python3:python3 c++:g++ javac:default-jdk-headless ps:procps

$(NODE_TOOLS): package-lock.json
	npm ci --ignore-scripts --include=dev --global=false --dry-run=false
	@touch $@

# Debug builds of the tools compile several times sooner, and run fast enough.
$(BINDGEN)/bin: FEATURES := --no-default-features
.tools/%/bin:
	CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug $(FEATURES) --root .tools/$* $*
