# How this problem is judged. The command line wins, as in `make check DEBUG=1`.
# Paths start at the project's root.
EDITION = 2021
COMPARE = lines
MEMORY_LIMIT = 256

# TIME_LIMIT = 2
# TOLERANCE = 1e-6
# CHECKER = tests/problem/checker.rs
# CHECKER_STYLE = testlib
# RUSTC_FLAGS = -O --cfg ONLINE_JUDGE
# DEBUG = 1
# ROUNDS = 1000
# GENERATOR = large.py
# REFERENCE = brute.cpp
# CASE = 1

# To judge another program, build it first, as with `c++ -O2 other.cpp -o other`.
# BIN = other
