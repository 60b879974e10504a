//! A C++ helper is built as a judge would build it, and never goes stale.

use super::stress::counting_project;
use super::{is_missing, printing, python, Project, SNAPSHOT};

/// It needs C++20, GNU's dialect, optimisation and `ONLINE_JUDGE`.
const REFERENCE: &str = r#"#include <cstdio>
#if !defined __OPTIMIZE__ || defined __STRICT_ANSI__ || __cplusplus <= 201703
#error other flags
#endif
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int t, a, b;
    if (scanf("%d %d %d", &t, &a, &b) == 3) printf("%d\n", a + b);
}
"#;
/// Asks for the seed plus 7.
const GENERATOR: &str = r#"#include <cstdio>
int main(int, char** args) { printf("1 %s 7\n", args[1]); }
"#;

#[test]
fn a_python_generator_and_a_cpp_reference_find_a_wrong_answer_at_the_first_try() {
    if is_missing("c++") || is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.write("src/main.rs", printing("a % 3 + b"));
    for (file, text) in [("gen.py", python::GENERATOR), ("brute.cpp", REFERENCE)] {
        project.write(file, format!("\u{feff}{text}").replace('\n', "\r\n"));
    }
    let report = project.make(&["stress", "GENERATOR=gen.py", "REFERENCE=brute.cpp"]);
    report.fails_with(&["stress-3  WA", "input     1 3 7", "2 passed, 1 failed"]);
    assert_eq!(project.read("expected/stress-3.txt"), "10\n");
}

#[test]
fn each_helper_is_built_under_each_ending_and_leaves_nothing_behind() {
    if is_missing("c++") {
        return;
    }
    let project = counting_project();
    project.settings("GENERATOR = my gen.cc\nREFERENCE = -brute.cxx\nCHECKER = check.Cpp\n");
    project.write("my gen.cc", GENERATOR);
    project.write("-brute.cxx", REFERENCE);
    project.write("check.Cpp", "int main() {}");
    let before = project.shell(SNAPSHOT).text;
    let report = project.make(&["stress", "ROUNDS=3"]);
    report.passes_with(&["3 passed", "3 different inputs"]);
    assert_eq!(report.lines().len(), 1, "{}", report.text);
    assert_eq!(project.shell(SNAPSHOT).text, before);

    project.script("brute", "exit 1");
    let report = project.make(&["stress", "REFERENCE=brute"]);
    assert_eq!(project.shell(report.to_print_it()).text, "1 1 7\n");
}

#[test]
fn a_build_follows_the_file_and_each_header_and_is_otherwise_kept() {
    if is_missing("c++") {
        return;
    }
    let project = Project::solved();
    project.settings("REFERENCE = my tools/my brute.cpp");
    let source = r#"#include <cstdio>
        #include "my #1 $ part.h"
        #include <library.h>
        #warning building
        int main() { printf("%d", PART + LIBRARY + 0); }"#;
    project.write("my tools/my brute.cpp", source);
    project.write("my tools/my #1 $ part.h", "#define PART 10");
    project.write("first/library.h", "#define LIBRARY 100");
    project.write("second/library.h", "#define LIBRARY 300");
    let expect = |folder: &str, answer: &str, builds: usize| {
        let script = format!("rm expected/*; CPLUS_INCLUDE_PATH={folder} make expected");
        let report = project.shell(&format!("touch -t 200001010000 my*/* first/*; {script}"));
        report.passes_with(&["1 written"]);
        assert_eq!(project.read("expected/small.txt"), answer);
        assert_eq!(report.text.matches("warning: ").count(), builds, "{}", report.text);
        assert_eq!(report.lines().len() == 2, builds == 0, "{}", report.text);
    };
    expect("first", "110", 1);
    expect("first", "110", 0);
    project.write("my tools/my brute.cpp", source.replace("+ 0", "+ 1"));
    expect("first", "111", 1);
    project.write("my tools/my #1 $ part.h", "#define PART 20");
    expect("first", "121", 1);
    project.write("first/library.h", "#define LIBRARY 200");
    expect("first", "221", 1);
    expect("second", "321", 1);
    expect("second", "321", 0);
}

#[test]
fn the_compilers_errors_show_and_nothing_is_saved_or_run_from_an_earlier_build() {
    if is_missing("c++") {
        return;
    }
    let project = counting_project();
    project.settings("REFERENCE = brute.cpp\nROUNDS = 2");
    project.write("brute.cpp", REFERENCE);
    project.make(&["stress"]).passes_with(&["2 passed"]);
    for (text, cause) in [
        ("int main() { unknown; }", "unknown"),
        ("#include \"gone.h\"", "gone.h"),
        ("static_assert(__cplusplus <= 201703, \"new\");\n#if __cplusplus == 201703\n#error\n#endif", "new"),
    ] {
        project.write("brute.cpp", text);
        let before = project.shell(SNAPSHOT).text;
        let report = project.make(&["stress"]);
        report.fails_with(&["brute.cpp:1:", cause, "error: `c++ ", " brute.cpp` failed"]);
        assert_eq!(report.text.matches("error: ").count(), 2, "{}", report.text);
        report.lacks("passed");
        assert_eq!(project.shell(SNAPSHOT).text, before);
    }
}

/// The answer that `brute.cpp` gives now, and how often the compiler was asked to compile.
fn answer_and_compilations(project: &Project) -> (String, usize) {
    project.script("c++", r#"echo "$*" >>calls; PATH=${PATH#*:}; exec c++ "$@""#);
    project.write("calls", "");
    let report = project.shell("rm expected/*; PATH=$PWD:$PATH make expected REFERENCE=brute.cpp");
    report.passes_with(&["1 written"]);
    report.lacks("error");
    let calls = project.read("calls");
    assert_eq!(calls.matches("--version").count(), 1, "{calls}");
    let compilations = calls.lines().filter(|call| call.contains("/program ")).count();
    (project.read("expected/small.txt"), compilations)
}

#[test]
fn code_that_cpp20_refuses_is_built_as_cpp17_and_kept() {
    if is_missing("c++") {
        return;
    }
    let project = Project::solved();
    let source = "#include <iostream>
        int main() { char w[9]; std::cin >> w + 1; std::cout << w[1] << ' ' << __cplusplus; }";
    project.write("brute.cpp", source);
    assert_eq!(answer_and_compilations(&project), ("1 201703".into(), 2));
    assert_eq!(answer_and_compilations(&project), ("1 201703".into(), 0));

    project.write(
        "brute.cpp",
        source.replace("w + 1", "w[1]").replace("__cplusplus", "(__cplusplus > 201703)"),
    );
    assert_eq!(answer_and_compilations(&project), ("1 1".into(), 1));
    assert_eq!(answer_and_compilations(&project), ("1 1".into(), 0));
}

#[test]
fn a_header_counts_once_it_appears_and_a_precompiled_one_never_does() {
    if is_missing("c++") {
        return;
    }
    let project = Project::solved();
    let source = r#"#include "limits.h"
        #include <cstdio>
        int main() {
        #if __has_include("new.h")
            printf("new ");
        #endif
            printf("%d", CHAR_BIT);
        }"#;
    project.write("brute.cpp", source);
    for (script, answer) in [
        ("true", "8"),
        ("touch new.h", "new 8"),
        ("echo '#define CHAR_BIT 9' >limits.h", "new 9"),
        (
            "c++ -O2 -std=gnu++2a -DONLINE_JUDGE limits.h; echo '#define CHAR_BIT 7' >limits.h",
            "new 7",
        ),
        ("rm limits.h.gch", "new 7"),
    ] {
        project.shell(script).passes_with(&[]);
        assert_eq!(answer_and_compilations(&project).0, answer, "{script}");
    }
}

#[test]
fn a_header_that_only_cpp17_reads_counts() {
    if is_missing("c++") {
        return;
    }
    let project = Project::solved();
    let source = r#"#include <cstdio>
        #if __cplusplus == 201703
        #include "old.h"
        #endif
        int main() { printf("%d", OLD); }"#;
    project.write("brute.cpp", source);
    for answer in ["1", "2"] {
        project.write("old.h", format!("#define OLD {answer}"));
        assert_eq!(answer_and_compilations(&project).0, answer);
    }
}

#[test]
fn a_build_is_kept_when_cdpath_is_exported() {
    if is_missing("c++") {
        return;
    }
    let project = Project::solved();
    project.write("brute.cpp", "#warning building\nint main() {}");
    let expected = || project.shell("CDPATH=. make expected REFERENCE=brute.cpp");
    expected().passes_with(&["building"]);
    expected().lacks("building");
}

#[test]
fn a_message_after_a_macro_has_the_column_of_the_source() {
    if is_missing("c++") {
        return;
    }
    let project = Project::solved();
    let rep = "#define rep(i, n) for (int i = 0; i < (n); i++)";
    for (code, place) in [("typo;", "2:24: error"), ("char c = 1 << 99;", "2:35: warning")] {
        project.write("brute.cpp", format!("{rep}\nint main() {{ rep(i, 3) {code} }}"));
        project.make(&["expected", "REFERENCE=brute.cpp"]).shows(&[&format!("brute.cpp:{place}")]);
    }
}

#[test]
fn only_the_errors_that_must_be_mended_are_shown_whichever_standard_the_file_is_for() {
    if is_missing("c++") {
        return;
    }
    let project = Project::solved();
    let (old, new) = ("char w[9]; std::cin >> w + 1;", "std::string().starts_with('a');");
    for (code, fault, cause) in [
        (old, "typo;", "typo"),
        (old, "void unwritten(); unwritten();", "unwritten"),
        (new, "typo;", "typo"),
    ] {
        let source = |fault| format!("#include <iostream>\nint main() {{\n{code}\n{fault}\n}}");
        project.write("brute.cpp", source(fault));
        let report = project.make(&["expected", "REFERENCE=brute.cpp"]);
        report.fails_with(&[cause]);
        let is_needless = |line: &str| line.starts_with("brute.cpp:3:") && line.contains("error");
        assert!(!report.text.lines().any(is_needless), "{}", report.text);
        assert!(report.lines().len() < 20, "{}", report.text);

        project.write("brute.cpp", source(""));
        project.make(&["expected", "REFERENCE=brute.cpp"]).passes_with(&["0 failed"]);
    }
}
