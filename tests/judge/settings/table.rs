//! The name and the default of each setting. The Makefile repeats the defaults of `PRESET`.

/// The Makefile gives these a value for `+=` to add to, which leaves `?=` nothing to do.
pub const PRESET: [&str; 2] = ["RUSTC_FLAGS", "PORTABLE_RUSTC"];

pub struct Setting {
    pub name: &'static str,
    pub default: &'static str,
    /// Its line in `make help`. Empty for the argument of a target, which is shown with that.
    pub does: &'static str,
    /// Whether it is taken from the environment, where names like `DEBUG` are common.
    pub inherited: bool,
    /// Whether the command that runs a case again, or renews its answer, needs it.
    pub repeated: bool,
}

const USUAL: Setting =
    Setting { name: "", default: "", does: "", inherited: false, repeated: true };

/// The Makefile takes the names from this text, and `make help` prints the rows.
pub const SETTINGS: &[Setting] = &[
    Setting {
        name: "CASE",
        default: "all",
        does: "runs only this case",
        inherited: true,
        repeated: false,
    },
    Setting {
        name: "TIME_LIMIT",
        default: "1",
        does: "seconds of wall time for each case",
        inherited: true,
        ..USUAL
    },
    Setting {
        name: "BIN",
        default: "off",
        does: "judges this executable or script in place of src/main.rs",
        inherited: true,
        ..USUAL
    },
    Setting {
        name: "MEMORY_LIMIT",
        default: "2048",
        does: "MiB of peak resident memory, which the stack may use too",
        ..USUAL
    },
    Setting {
        name: "COMPARE",
        default: "exact",
        does: "lines ignores white space at line ends and at the end; tokens compares words",
        ..USUAL
    },
    Setting {
        name: "TOLERANCE",
        default: "off",
        does: "numbers match within this absolute or relative error; abs:1e-6 is absolute",
        ..USUAL
    },
    Setting {
        name: "CHECKER",
        default: "off",
        does: "a .rs, .py or .cpp file, or an executable, that judges each output",
        ..USUAL
    },
    Setting {
        name: "CHECKER_STYLE",
        default: "testlib",
        does: "how the checker is called and answers: testlib, kattis or cms",
        ..USUAL
    },
    Setting { name: "EDITION", default: "2015", does: "the edition for src/main.rs", ..USUAL },
    Setting {
        name: "RUSTC_FLAGS",
        default: "-O",
        does: "the judge's other flags for rustc, such as -O --cfg ONLINE_JUDGE",
        ..USUAL
    },
    Setting {
        name: "DEBUG",
        default: "0",
        does: "1 checks overflow and debug assertions, and shows stderr on a pass",
        ..USUAL
    },
    Setting {
        name: "ROUNDS",
        default: "1000",
        does: "how many seeds make stress tries",
        repeated: false,
        ..USUAL
    },
    Setting {
        name: "GENERATOR",
        default: "tests/problem/generator.rs",
        does: "prints an input for the seed that it is given; also as .py or .cpp",
        repeated: false,
        ..USUAL
    },
    Setting {
        name: "REFERENCE",
        default: "tests/problem/reference.rs",
        does: "a slow but sure solution, also as .py or .cpp; off runs none",
        ..USUAL
    },
    Setting { name: "PORTABLE_RUSTC", default: "rustc", inherited: true, ..USUAL },
    Setting { name: "DIR", repeated: false, ..USUAL },
    Setting { name: "FROM", repeated: false, ..USUAL },
];
