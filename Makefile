define HELP
make check      judge src/main.rs on every case in inputs/ and expected/
                  CASE=20          only this case
                  TIME_LIMIT=2.5   seconds for each case (default 1)
                  BIN=path         judge this executable instead
make expected   write each missing expected file from the reference
make test       make check, then every other test
make lint       the format check and clippy
make portable   build src/main.rs under every edition and judge each build
                  PORTABLE_RUSTC=command   the compiler to try (default rustc)
make bench      time src/main.rs against the baselines
make help       this list
endef

PORTABLE_RUSTC ?= rustc

BUILD     := target/make
JUDGE     := $(BUILD)/judge
SOLUTION  := $(BUILD)/solution
REFERENCE := $(BUILD)/problem/reference
# A copy with no files beside it, as on a judge, so that a stray `mod` fails.
ALONE     := $(BUILD)/alone/src/main.rs
SUBMIT    := $(ALONE) --remap-path-prefix $(BUILD)/alone/=
# Each of these files is a whole program, which Cargo does not see.
BENCHES   := $(wildcard tests/problem/bench/*.rs)
PROGRAMS  := $(wildcard tests/problem/reference.rs) $(BENCHES)

# The judge reads these from its environment, exactly as they were typed.
override CASE := $(value CASE)
override TIME_LIMIT := $(value TIME_LIMIT)
override BIN := $(value BIN)
export CASE TIME_LIMIT BIN HELP

# A report should end with its summary, not with make's "*** Error 1". In
# question mode make runs the lines marked "+" and passes on exit 1 in silence.
ifeq ($(filter-out check expected,$(MAKECMDGOALS))$(findstring n,$(firstword -$(MAKEFLAGS))),)
MAKEFLAGS += --question
RUN := +
endif
unexport MAKEFLAGS

.PHONY: check expected test lint portable bench help always
.NOTPARALLEL:

check: $(JUDGE) $(if $(BIN),,$(SOLUTION))
	@$(RUN)$(JUDGE) check $(SOLUTION)

expected: $(JUDGE) $(REFERENCE)
	@$(RUN)$(JUDGE) expected $(REFERENCE)

test: check
	@cargo test --quiet

lint:
	@cargo fmt --check
	@cargo clippy --quiet --all-targets -- -D warnings
	@for program in $(PROGRAMS); do \
	  rustfmt --check --edition 2021 $$program && \
	  clippy-driver --edition 2021 -D warnings --emit metadata --out-dir $(BUILD)/lint $$program || exit 1; \
	done

portable: $(JUDGE) $(ALONE)
	@$(PORTABLE_RUSTC) --version
	@for edition in 2015 2018 2021 2024; do \
	  build=$(BUILD)/edition-$$edition; \
	  compile() { $(PORTABLE_RUSTC) -O --edition $$edition -o $$build "$$@"; }; \
	  printf 'edition %s: ' $$edition; \
	  if [ $$edition != 2015 ] && ! echo 'fn main() {}' | compile - 2>/dev/null; then \
	    echo 'unknown to this compiler'; continue; \
	  fi; \
	  compile -D warnings $(SUBMIT) || exit 1; \
	  BIN=$$build $(JUDGE) check $$build >$$build.log || { echo failed; cat $$build.log; exit 1; }; \
	  tail -n 1 $$build.log; \
	done

bench: tests/problem/bench/main.rs $(BENCHES:tests/%.rs=$(BUILD)/%) $(SOLUTION)
	@cp $(SOLUTION) $(BUILD)/problem/bench/optimised
	@rustc $(SUBMIT) -o $(BUILD)/problem/bench/unoptimised
	@cd $(BUILD)/problem/bench && ./main

help:
	@echo "$$HELP"

# Goes by content, so a file that is moved in with an old date counts as changed.
$(ALONE): always
	@$(RUN)cmp -s src/main.rs $@ || { rm -f $(SOLUTION) && mkdir -p $(@D) && cp src/main.rs $@; }

$(SOLUTION): $(ALONE) Makefile
	@$(RUN)rustc -O $(SUBMIT) -o $@

$(JUDGE): $(wildcard tests/judge/*.rs)
	@$(RUN)mkdir -p $(@D) && rustc -O --edition 2021 tests/judge/main.rs -o $@

$(BUILD)/problem/%: tests/problem/%.rs
	@$(RUN)mkdir -p $(@D) && rustc -O --edition 2021 $< -o $@

$(BUILD)/problem/bench/main: tests/problem/reference.rs

tests/problem/reference.rs tests/problem/bench/main.rs:
	@$(RUN)echo "error: $@ is missing: write one for your problem" >&2; exit 1
