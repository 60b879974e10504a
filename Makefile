# Keep to GNU make 3.81 and BSD tools, which are what macOS has.
# `make help` lists the targets and the settings.

.DEFAULT_GOAL := check

SETTINGS := $(shell sed -n 's/.* name: "\([A-Z_]*\)".*/\1/p' tests/judge/settings/table.rs)
# The variables whose origin has one of these words.
set_by = $(foreach name,$(.VARIABLES),$(if $(filter $1,$(origin $(name))),$(name)))
export SETTINGS_IN_ENVIRONMENT := $(filter $(SETTINGS),$(call set_by,environment))

# That table has the defaults. These two are repeated for the sake of `+=`.
RUSTC_FLAGS = -O
PORTABLE_RUSTC ?= rustc

KNOWN := KNOWN $(SETTINGS) $(call set_by,file override)
include $(wildcard tests/problem/settings.mk)
$(foreach name,$(filter-out $(KNOWN),$(call set_by,file override)),\
  $(warning settings.mk sets $(name), which is not a setting (see make help)))
$(foreach name,$(filter-out $(SETTINGS),$(call set_by,command)),\
  $(warning the command line sets $(name), which is not a setting (see make help)))

# The judge gets NAME as SETTING_NAME=origin:value. Only a value from a file is
# expanded, so that a "$" in the name of a case or a folder stays as it was typed.
text_of = $(if $(filter file override,$(origin $1)),$($1),$(value $1))
$(foreach name,$(SETTINGS),$(eval export SETTING_$(name) := $(origin $(name)):$$(call text_of,$(name))))
export SETTING_PORTABLE_RUSTC := $(origin PORTABLE_RUSTC):$(PORTABLE_RUSTC)
# With make's flags, rustc would look for a job server that it was not given.
unexport $(SETTINGS) MAKEFLAGS MFLAGS

JUDGE_TARGETS := check run stress expected case import new update portable bench help
# Each of these files is a whole program, which Cargo does not see as one.
HELPERS := $(addprefix tests/problem/,reference.rs generator.rs checker.rs)
PROGRAMS := $(wildcard $(HELPERS) $(addprefix tests/template/,src/main.rs $(HELPERS)) tests/*/bench/*.rs)
PROGRAMS += tests/judge/main.rs

.PHONY: $(JUDGE_TARGETS) test lint
.NOTPARALLEL:

# The judge builds the other programs by the same script. `exec` gives it this
# shell's process id, by which it finds the run's folder.
$(JUDGE_TARGETS):
	@export RUSTC_VERSION="$$(rustc --version --verbose)"; \
	judge=$$(sh tests/judge/build.sh target/make/run-$$$$ judge tests/judge/main.rs \
	  helper rustc '-O --edition 2021') && exec $$judge $@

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
