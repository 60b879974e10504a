# Keep to GNU make 3.81 and BSD tools, which are what macOS has.

define HELP
make check      judge src/main.rs on every case in inputs/ and expected/
make stress     judge it on inputs from tests/problem/generator.rs until one fails
make expected   write each missing expected file from tests/problem/reference.rs
make import FROM=folder           make cases of NAME.in with NAME.out or NAME.ans
make new DIR=path [FROM=folder]   make a project for the next problem
make portable [PORTABLE_RUSTC=command]   judge a build for every edition
make test       make check, then every other test
make lint       the format check and clippy
make bench      run tests/problem/bench, then the starter's benchmark
make help       this list

Settings go in tests/problem/settings.mk, or on the command line, which wins.
  setting        default   does
  CASE           all       runs only this case
  BIN            off       judges this executable in place of src/main.rs
  TIME_LIMIT     1         seconds of wall time for each case
  MEMORY_LIMIT   2048      MiB of peak resident memory, which the stack may use too
  COMPARE        exact     lines ignores trailing white space; tokens compares words
  TOLERANCE      off       tokens, with numbers within this absolute or relative error
  CHECKER        off       an executable or .rs file that judges each output
  EDITION        2015      the edition for src/main.rs
  RUSTC_FLAGS    -O        the judge's other flags for rustc
  DEBUG          0         1 checks overflow and debug assertions, and shows stderr on a pass
  ROUNDS         1000      how many seeds make stress tries

The verdict is the first that applies.
  ERR   the case cannot be judged: a file is missing, say, or the checker failed
  OLE   far more output than expected
  MLE   past the memory limit
  TLE   past the time limit
  RE    a non-zero exit or a signal
  WA    the output does not match, or the checker rejects it
  AC    none of these; stderr never counts
endef
export HELP

SETTINGS := CASE BIN TIME_LIMIT MEMORY_LIMIT COMPARE TOLERANCE CHECKER
SETTINGS += EDITION RUSTC_FLAGS DEBUG ROUNDS DIR FROM
# The judge has the other defaults. This one is here for the sake of `+=`.
RUSTC_FLAGS = -O
PORTABLE_RUSTC ?= rustc

KNOWN := KNOWN $(SETTINGS) $(.VARIABLES)
include $(wildcard tests/problem/settings.mk)
UNKNOWN := $(filter-out $(KNOWN),$(.VARIABLES))
ifneq ($(UNKNOWN),)
$(warning settings.mk sets $(UNKNOWN), which is not a setting (see make help))
endif

# The judge gets NAME as SETTING_NAME=origin:value. Only a value from a file is
# expanded, so that a "$" in the name of a case or a folder stays as it was typed.
text_of = $(if $(filter file override,$(origin $1)),$($1),$(value $1))
$(foreach name,$(SETTINGS),$(eval export SETTING_$(name) := $(origin $(name)):$$(call text_of,$(name))))
export SETTING_PORTABLE_RUSTC := $(origin PORTABLE_RUSTC):$(PORTABLE_RUSTC)
unexport $(SETTINGS) MAKEFLAGS

JUDGE_TARGETS := check stress expected import new portable bench
# Each of these files is a whole program, which Cargo does not see as one.
HELPERS := $(addprefix tests/problem/,reference.rs generator.rs checker.rs)
PROGRAMS := $(wildcard $(HELPERS) $(addprefix tests/template/,src/main.rs $(HELPERS)) tests/*/bench/*.rs)
PROGRAMS += tests/judge/main.rs

.PHONY: $(JUDGE_TARGETS) test lint help
.NOTPARALLEL:

# The judge builds the other programs by the same script. `exec` gives it this
# shell's process id, by which it finds the run's folder.
$(JUDGE_TARGETS):
	@export RUSTC_VERSION="$$(rustc --version --verbose)"; \
	judge=$$(sh tests/judge/build.sh target/make/run-$$$$ judge tests/judge/main.rs \
	  rustc '-O --edition 2021') && exec $$judge $@

# The test that is skipped would run `make check` again, without the command line's settings.
test: check
	@cargo test --quiet -- --skip the_solution_passes_make_check

lint:
	@cargo fmt --check
	@cargo clippy --quiet --all-targets -- -D warnings
	@for program in $(PROGRAMS); do \
	  rustfmt --check --edition 2021 $$program && \
	  clippy-driver --edition 2021 -D warnings --emit metadata --out-dir target/make/lint $$program || exit 1; \
	done

help:
	@echo "$$HELP"
