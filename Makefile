# Keep to GNU make 3.81 and BSD tools, which are what macOS has.

define HELP
make check      judge src/main.rs on every case in inputs/ and expected/
make expected   write each missing expected file from tests/problem/reference.rs
make portable   build src/main.rs under every edition and judge each build
                  PORTABLE_RUSTC=command   the compiler to try (default rustc)
make test       make check, then every other test
make lint       the format check and clippy
make bench      time src/main.rs against the baselines
make help       this list

Settings go in tests/problem/settings.mk, or on the command line, which wins.
  setting        default   does
  CASE           all       runs only this case
  BIN            off       judges this executable in place of src/main.rs
  TIME_LIMIT     1         seconds of wall time for each case
  MEMORY_LIMIT   2048      MiB of peak resident memory, stack included
  COMPARE        exact     or lines, or tokens
  TOLERANCE      off       compares tokens, and numbers within this error
  CHECKER        off       an executable or .rs file that judges each output
  EDITION        2015      the edition for src/main.rs
  RUSTC_FLAGS    -O        the judge's other flags for rustc
  DEBUG          0         1 adds overflow checks and debug assertions
endef
export HELP

SETTINGS := CASE BIN TIME_LIMIT MEMORY_LIMIT COMPARE TOLERANCE CHECKER EDITION RUSTC_FLAGS DEBUG
# The judge has the other defaults. This one is here for the sake of `+=`.
RUSTC_FLAGS = -O
PORTABLE_RUSTC ?= rustc

KNOWN := KNOWN $(SETTINGS) $(.VARIABLES)
include $(wildcard tests/problem/settings.mk)
UNKNOWN := $(filter-out $(KNOWN),$(.VARIABLES))
$(if $(UNKNOWN),$(warning settings.mk: not a setting: $(UNKNOWN); see make help))

# The judge gets NAME as SETTING_NAME=origin:value. Only a value from a file is
# expanded, so that a "$" in the name of a case or a folder stays as it was typed.
text_of = $(if $(filter file override,$(origin $1)),$($1),$(value $1))
$(foreach name,$(SETTINGS),$(eval export SETTING_$(name) := $(origin $(name)):$$(call text_of,$(name))))
export SETTING_PORTABLE_RUSTC := $(origin PORTABLE_RUSTC):$(PORTABLE_RUSTC)
unexport $(SETTINGS) MAKEFLAGS

JUDGE_TARGETS := check expected portable bench
# Each of these files is a whole program, which Cargo does not see.
PROGRAMS := $(wildcard tests/problem/reference.rs tests/problem/bench/*.rs)

.PHONY: $(JUDGE_TARGETS) test lint help
.NOTPARALLEL:

# The judge builds the other programs by the same script. `exec` gives it this
# shell's process id, by which it finds the run's folder.
$(JUDGE_TARGETS):
	@export RUSTC_VERSION="$$(rustc --version --verbose)"; \
	judge=$$(sh tests/judge/build.sh target/make/run-$$$$ judge tests/judge/main.rs \
	  rustc '-O --edition 2021') && exec $$judge $@

test: check
	@cargo test --quiet

lint:
	@cargo fmt --check
	@cargo clippy --quiet --all-targets -- -D warnings
	@for program in $(PROGRAMS); do \
	  rustfmt --check --edition 2021 $$program && \
	  clippy-driver --edition 2021 -D warnings --emit metadata --out-dir target/make/lint $$program || exit 1; \
	done

help:
	@echo "$$HELP"
