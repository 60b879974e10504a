//! However an input was saved, a reference and a checker get it clean.

use super::{is_missing, Project};

const CLEAN: &str = "1\n2 3\n";

fn saved_forms() -> Vec<Vec<u8>> {
    let crlf = CLEAN.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        format!("\u{feff}{CLEAN}").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        crlf.into(),
    ]
}

#[test]
fn a_cpp_reference_gives_the_answer_of_the_clean_file() {
    if is_missing("c++") {
        return;
    }
    let project = Project::new();
    let source = "#include <iostream>
        int main() { int t = 0, a = 0, b = 0; std::cin >> t >> a >> b; std::cout << a + b; }";
    project.write("brute.cpp", source);
    project.write("inputs/a.txt", format!("\u{feff}{CLEAN}"));
    project.make(&["expected", "REFERENCE=brute.cpp"]).passes_with(&["1 written"]);
    assert_eq!(project.read("expected/a.txt"), "5");
}

#[test]
fn each_helper_gets_the_clean_text_and_the_solution_gets_the_file() {
    let project = Project::new();
    project.write("clean", CLEAN);
    project.script("checker", r#"cmp "$1" clean && cmp "$2" inputs/a.txt"#);
    project.script("generator", "cat inputs/a.txt");
    project.script("brute", "cmp - clean && echo same");
    project.settings("BIN = /bin/cat\nCHECKER = checker\nGENERATOR = generator\nREFERENCE = brute");
    for saved in saved_forms() {
        project.write("inputs/a.txt", &saved);
        let report = project.shell("rm -f expected/*; make expected check stress ROUNDS=1");
        report.passes_with(&["1 written", "a  AC", "seeds 1 to 1"]);
        assert_eq!(std::fs::read(project.path("inputs/a.txt")).unwrap(), saved);
    }
}

#[test]
fn utf16_with_no_mark_is_named_and_gets_no_answer() {
    let project = Project::new();
    project.write("inputs/a.txt", b"1\0\n\0");
    let report = project.make(&["expected", "REFERENCE=/bin/cat"]);
    report.fails_with(&["inputs/a.txt looks like UTF-16", "save it as UTF-8", "0 written"]);
}
