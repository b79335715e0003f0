# `make run` and `make test` set a fresh machine up by themselves.

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
RELEASE := gravefire-$(VERSION)-$(shell uname -s | tr A-Z a-z)-$(shell uname -m)
TARGET := $(or $(CARGO_TARGET_DIR),target)
PYTHON_ENV := $(abspath $(TARGET))/python
FIXTURES ?= missing
SOAK_CASES ?= 5000
SOAK_SEEDS ?= 2 3
DESKTOPS := x86_64-pc-windows-msvc aarch64-apple-darwin
WEB := wasm32-unknown-unknown

# Tests on real files are ignored unless this names their folder. They run in each crate's own folder.
ifneq ($(GRAVEFIRE_CORPUS),)
override GRAVEFIRE_CORPUS := $(shell cd "$(GRAVEFIRE_CORPUS)" && pwd)
$(if $(GRAVEFIRE_CORPUS),,$(error GRAVEFIRE_CORPUS names no folder))
export GRAVEFIRE_CORPUS
WITH_CORPUS := --include-ignored
endif

.PHONY: run test test-python extension lint portable soak soak-python bench fixtures reference dist

# Play. Pass arguments as ARGS="play siege".
run:
	@scripts/set-up.sh run
	cargo run --locked -- $(ARGS)

test:
	@scripts/set-up.sh test
	cargo test --locked --workspace --no-fail-fast -- $(WITH_CORPUS)
	@$(MAKE) --no-print-directory test-python

# Pass pytest's arguments as ARGS="-k tournament".
test-python: extension
	PYTHONPATH="$(CURDIR)/python" GRAVEFIRE_PROGRAM="$(abspath $(TARGET))/debug/gravefire" \
		"$(PYTHON_ENV)/test/bin/python" -m pytest python/tests $(ARGS)

# The Python extension, from the same build of the engine as the tests: `--examples` switches their features on.
extension:
	@scripts/set-up.sh python
	@scripts/python-env.sh "$(PYTHON_ENV)/test" python/requirements/test.txt
	cargo build --locked --workspace --lib --bins --examples
	rm -f python/gravefire/_native.abi3.so
	cp "$(TARGET)/debug/libgravefire_python.$(if $(filter Darwin,$(shell uname -s)),dylib,so)" python/gravefire/_native.abi3.so

lint: extension
	@scripts/set-up.sh lint
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings
	scripts/lint-lua.sh
	scripts/lint-python.sh "$(PYTHON_ENV)/test"
	shellcheck scripts/*.sh .ci/run

# Type-checks for other systems. Nothing is linked, so it needs none of their tools.
portable:
	@scripts/set-up.sh build
	@scripts/add-targets.sh $(DESKTOPS) $(WEB)
	cargo check --locked $(addprefix --target ,$(DESKTOPS))
	cargo check --locked --package gravefire-match --target $(WEB)

# Fuzzing and seed sweeps: the tests with `fuzz` or `sweep` in their names, on many more cases. Then `soak-python`.
soak:
	@scripts/set-up.sh test
	for seed in $(SOAK_SEEDS); do \
		GRAVEFIRE_SOAK=1 PROPTEST_CASES=$(SOAK_CASES) PROPTEST_RNG_SEED=$$seed \
			cargo test --locked --workspace -- $(WITH_CORPUS) fuzz sweep || exit 1; \
	done
	@$(MAKE) --no-print-directory soak-python

# Builds and installs the wheel, then runs its tests on Ray, the training example and longer sweeps.
soak-python:
	@scripts/set-up.sh python
	@scripts/python-env.sh "$(PYTHON_ENV)/soak" python/requirements/test.txt python/requirements/soak.txt
	"$(PYTHON_ENV)/soak/bin/pip" install --quiet --no-deps --force-reinstall ./python
	GRAVEFIRE_SOAK=1 "$(PYTHON_ENV)/soak/bin/python" -m pytest python/tests -m soak $(ARGS)
	GRAVEFIRE_SOAK=1 "$(PYTHON_ENV)/soak/bin/python" -m pytest python/tests -k sweep

# Measures the figures of docs/performance.md. ARGS=--record writes them there.
bench:
	@scripts/set-up.sh bench
	cargo bench --locked --bench figures -- $(ARGS)

# Writes a save and a replay for today's format and rules versions: see docs/saves.md.
fixtures:
	@scripts/set-up.sh test
	GRAVEFIRE_FIXTURES=$(FIXTURES) cargo test --locked --workspace --lib files::tests::fixtures

# Writes the tables of docs/abilities.md.
reference:
	@scripts/set-up.sh test
	GRAVEFIRE_REFERENCE=1 cargo test --locked --workspace --test it abilities::the_reference

dist:
	@scripts/set-up.sh build
	cargo build --locked --release
	rm -rf dist/$(RELEASE)
	mkdir -p dist/$(RELEASE)
	cp -R "$(TARGET)/release/gravefire" README.md LICENSE-MIT LICENSE-APACHE LICENSE-OFL docs scenarios dist/$(RELEASE)
	tar -C dist -czf dist/$(RELEASE).tar.gz $(RELEASE)
	rm -rf dist/$(RELEASE)
	@echo "Wrote dist/$(RELEASE).tar.gz"
