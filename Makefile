define HELP
make check      judge src/main.rs on every case in inputs/ and expected/
                  CASE=20          only this case
                  TIME_LIMIT=2.5   seconds for each case (default 1)
                  BIN=path         judge this executable instead
make expected   write each missing expected file from the reference
make test       make check, then every other test
make lint       the format check and clippy
make help       this list
endef

BUILD     := target/make
JUDGE     := $(BUILD)/judge
SOLUTION  := $(BUILD)/solution
REFERENCE := $(BUILD)/problem/reference
# A copy with no files beside it, as on a judge, so that a stray `mod` fails.
ALONE     := $(BUILD)/alone/src/main.rs
SUBMIT    := $(ALONE) --remap-path-prefix $(BUILD)/alone/=
# Whole programs that Cargo does not see.
PROGRAMS  := $(wildcard tests/problem/reference.rs tests/problem/bench/*.rs)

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

.PHONY: check expected test lint help always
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

tests/problem/reference.rs:
	@$(RUN)echo "error: $@ is missing: write a naive solution there" >&2; exit 1
