//! A Python helper tells how it ended, and one that crashes gives no verdict and no answer.

use super::checker::CRASHED;
use super::lone_checker::lone_project;
use super::stress::counting_project;
use super::{is_missing, Project, SNAPSHOT};

/// A program that runs this code in a thread, and waits for it.
fn in_a_thread(code: &str) -> String {
    let body = code.replace('\n', "\n    ");
    let start = "import threading\nthread = threading.Thread(target=main)\nthread.start()";
    format!("def main():\n    {body}\n{start}\nthread.join()\n")
}

/// A program that raises the `second` exception while it handles the `first`.
fn chained(first: &str, second: &str) -> String {
    format!("try: raise {first}\nexcept Exception as first: raise {second}")
}

#[test]
fn only_an_assert_or_an_exit_is_a_wrong_answer() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    let handled = "import traceback\ntry: int('x')\nexcept ValueError: traceback.print_exc()\n";
    let logged = "import logging\ntry: int('x')\nexcept ValueError: logging.exception('no')\n";
    let chatter = "import sys\nprint('text\\n' * 99, end='no line end', file=sys.stderr)\n";
    for (checker, verdict) in [
        ("print(B)", "ERR"),
        ("import no_such_module", "ERR"),
        ("[][0]", "ERR"),
        ("def f(): g()\ndef g(): f()\nf()", "ERR"),
        ("raise ValueError('AssertionError\\n' * 99)", "ERR"),
        ("raise ExceptionGroup('two', [KeyError(), KeyError()])", "ERR"),
        (&format!("{chatter}[][0]"), "ERR"),
        (&chained("AssertionError", "KeyError"), "ERR"),
        (&in_a_thread("[][0]"), "ERR"),
        (&(in_a_thread("[][0]") + chatter + "exit(1)"), "ERR"),
        (&(in_a_thread("[][0]") + "assert False"), "ERR"),
        ("import sys\nsys.tracebacklimit = 0\n[][0]", "ERR"),
        ("import sys\nsys.stderr = sys.stdout\n[][0]", "ERR"),
        ("import sys\nsys.stdout.close()\nsys.stderr = None\n[][0]", "ERR"),
        (&in_a_thread("raise KeyboardInterrupt"), "ERR"),
        ("assert False", "WA"),
        ("class Wrong(AssertionError): pass\nraise Wrong", "WA"),
        (&format!("{handled}exit(1)"), "WA"),
        (&format!("{logged}exit(1)"), "WA"),
        (&in_a_thread("exit(1)"), "WA"),
        (&in_a_thread("exit(2)"), "WA"),
        (&in_a_thread("exit(True)"), "WA"),
        (&in_a_thread("exit('wrong')"), "WA"),
        ("assert False, 'ValueError: no\\n' * 99", "WA"),
        (&chained("ValueError", "AssertionError"), "WA"),
        (&in_a_thread("assert False"), "WA"),
        (&in_a_thread(&chained("ValueError", "AssertionError")), "WA"),
        (&in_a_thread(&chained("ValueError", "AssertionError from first")), "WA"),
        (&format!("{handled}assert False"), "WA"),
        (&format!("{handled}exit(2)"), "WA"),
        ("exit('SyntaxError: the output has an open bracket')", "WA"),
        (handled, "AC"),
        (&in_a_thread("exit()"), "AC"),
        (&in_a_thread("exit(0)"), "AC"),
        (&(in_a_thread("exit()") + "exit(1)"), "WA"),
        ("import sys\nprint('Exception in thread', file=sys.stderr)", "AC"),
    ] {
        project.write("check.py", checker);
        let report = project.shell("FORCE_COLOR=1 make check BIN=/usr/bin/true CHECKER=check.py");
        assert!(report.text.contains(&format!("a  {verdict} ")), "{checker}\n{}", report.text);
        assert_eq!(report.text.contains(CRASHED), verdict == "ERR", "{checker}\n{}", report.text);
    }
}

#[test]
fn a_checker_that_python_cannot_read_is_an_error_however_it_starts() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    for text in [
        &b"print(1\n"[..],
        b"#!/usr/bin/env python3\nprint(1\n",
        b"# caf\xe9\n",
        b"# coding: none\n",
        b"\xff\xfe#\0\n\0",
    ] {
        project.write("text", text);
        project.shell("cp text check.py; chmod +x check.py").passes_with(&[]);
        let report = project.judge("true", &["CHECKER=check.py"]);
        report.fails_with(&["a  ERR", CRASHED, "SyntaxError"]);
    }
}

#[test]
fn an_output_that_the_checker_cannot_read_is_shown_and_can_be_rejected() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("1\n");
    project.settings("CHECKER = check.py");
    let read = "import sys\ntext = open(sys.argv[2]).read().strip()\n";
    for (solution, shown) in [("echo one", "output    one\n"), ("true", "output    (empty)\n")] {
        project.write("check.py", format!("{read}int(text)"));
        let report = project.judge(solution, &[]);
        report.fails_with(&["a  ERR", CRASHED, "mend check.py", "Traceback", "ValueError", shown]);

        project.write("check.py", format!("{read}assert text.isdigit()\nint(text)"));
        project.shell(report.rerun()).fails_with(&["a  WA"]);
    }
}

#[test]
fn in_the_other_styles_even_an_assert_is_an_error() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    for (style, passes) in [("kattis", "exit(42)"), ("cms", "print(1)")] {
        for crash in ["assert False\n", &in_a_thread("assert False")] {
            project.write("check.py", format!("{crash}{passes}"));
            project.settings(&format!("CHECKER = check.py\nCHECKER_STYLE = {style}"));
            project.judge("true", &[]).fails_with(&["a  ERR", "mend check.py", "AssertionError"]);
        }
    }
}

#[test]
fn a_lone_checker_that_crashes_saves_nothing() {
    if is_missing("python3") {
        return;
    }
    let project = lone_project();
    project.write("check.py", "print(B)");
    let before = project.shell(SNAPSHOT).text;
    let report = project.make(&["stress", "BIN=", "CHECKER=check.py"]);
    report.fails_with(&["the checker gives ERR", CRASHED, "NameError"]);
    assert_eq!(project.shell(SNAPSHOT).text, before);
}

#[test]
fn a_reference_or_generator_that_dies_in_a_thread_gets_the_blame() {
    if is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.write("inputs/a.txt", "1 2 3\n");
    project.write("dies.py", in_a_thread("print(1)\n{}['sum']"));
    let before = project.shell(SNAPSHOT).text;
    for (command, role) in [
        ("make stress REFERENCE=dies.py", "reference"),
        ("make expected REFERENCE=dies.py", "reference"),
        ("make stress GENERATOR=dies.py", "generator"),
    ] {
        let blame = format!("the {role} got RE: mend dies.py");
        project.shell(command).fails_with(&[&blame, "Traceback", "KeyError: 'sum'"]);
        assert_eq!(project.shell(SNAPSHOT).text, before);
    }
}

#[test]
fn an_exit_in_a_thread_or_a_crash_onto_stdout_fails_a_reference_with_its_cause() {
    if is_missing("python3") {
        return;
    }
    let project = Project::new();
    project.write("inputs/a.txt", "");
    let waits_for_ever = "threading.Event().wait()";
    for (reference, cause) in [
        (in_a_thread("print(1)\nexit(3)"), "exit status: 3"),
        (in_a_thread("exit('gave up')") + waits_for_ever, "gave up"),
        ("import sys\nsys.stderr = sys.stdout\n[][0]".into(), "IndexError"),
    ] {
        project.write("brute.py", reference);
        let report = project.make(&["expected", "REFERENCE=brute.py"]);
        report.fails_with(&["the reference got RE", cause, "0 written"]);
    }
}

#[test]
fn an_exit_in_a_thread_loses_nothing_that_was_written() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    let open = "import sys\nfile = open(sys.argv[3] + 'judgemessage.txt', 'w')\n";
    let write = in_a_thread("print('said')\nfile.write('written')\nexit(43)");
    project.write("check.py", format!("{open}{write}"));
    project.settings("CHECKER = check.py\nCHECKER_STYLE = kattis\nBIN = /usr/bin/true");
    let report = project.shell("unset PYTHONUNBUFFERED; make check");
    report.fails_with(&["a  WA", "checker   said", "checker   written"]);
}

#[test]
fn a_file_that_a_thread_holds_is_flushed_as_python_alone_would_do() {
    if is_missing("python3") {
        return;
    }
    let project = Project::new();
    project.write("inputs/a.txt", "");
    let class = "import threading
class Main(threading.Thread):
    def run(self):
        self.out = open(1, 'w')
        for i in range(5000): print(i, file=self.out)\n";
    let second_try = "def main(thread):
    threading.stack_size(1 << 60)
    try: thread.start()
    except RuntimeError:
        threading.stack_size(1 << 26)
        thread.start()
main(Main())";
    let answer: String = (0..5000).map(|number| number.to_string() + "\n").collect();
    for start in ["Main().start()", second_try] {
        project.write("brute.py", format!("{class}{start}"));
        let script = "unset PYTHONUNBUFFERED; rm -rf expected; make expected REFERENCE=brute.py";
        project.shell(script).passes_with(&["1 written"]);
        let stored = project.read("expected/a.txt");
        assert!(stored == answer, "{} lines after {start}", stored.lines().count());
    }
}

#[test]
fn a_thread_that_cannot_flush_or_has_no_memory_left_still_fails_a_reference() {
    if is_missing("python3") {
        return;
    }
    let project = Project::new();
    project.write("inputs/a.txt", "");
    let limits = "import resource, threading
resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
threading.stack_size(1 << 26)\n";
    let bad_file =
        "import io\nclass File(io.IOBase):\n    def flush(self): exit(0)\nfile = File()\n";
    let mut references = vec![format!("{bad_file}{}", in_a_thread("[][0]"))];
    // Small items leave no memory even to call a hook. Only Linux holds to the limit.
    if cfg!(target_os = "linux") {
        for item in ["[0] * 1000", "[0] * 10", "[len(items)]"] {
            let fill = in_a_thread(&format!("while True: items.append({item})"));
            references.push(format!("{limits}items = []\n{fill}"));
        }
    }
    for reference in references {
        project.write("brute.py", reference);
        let report = project.make(&["expected", "REFERENCE=brute.py"]);
        report.fails_with(&["the reference got RE", "0 written"]);
    }
}

#[test]
fn a_failed_assert_waits_for_no_thread_and_runs_the_exit_callbacks_only_if_none_lives() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    project.settings("CHECKER = check.py\nBIN = /usr/bin/true");
    let pool = "from concurrent.futures import ProcessPoolExecutor
if __name__ == '__main__':
    pool = ProcessPoolExecutor(2)
    print(*pool.map(abs, [-1, -2]))";
    for (start, callbacks) in [
        ("", 1),
        ("threading.Thread(target=threading.Event().wait).start()", 0),
        ("threading.Thread(target=threading.Event().wait, daemon=True).start()", 0),
        (pool, 0),
    ] {
        let callback = "import atexit, threading\natexit.register(print, 'the reason')";
        let failure = "print('said')\nassert __name__ != '__main__'";
        project.write("check.py", format!("{callback}\n{start}\n{failure}"));
        let report = project.shell("unset PYTHONUNBUFFERED; make check TIME_LIMIT=20");
        report.fails_with(&["a  WA", "checker   said", "AssertionError"]);
        for part in ["the reason", "checker   the reason"] {
            assert_eq!(report.text.matches(part).count(), callbacks, "{}", report.text);
        }
    }
}

#[test]
fn a_failed_assert_does_not_walk_the_heap() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    let spy = "import gc\ngc.get_objects = lambda: open('walked', 'w') and []\n";
    for (code, walks) in [("assert False".into(), false), (in_a_thread("assert False"), true)] {
        project.write("check.py", format!("{spy}{code}"));
        project.judge("true", &["CHECKER=check.py"]).fails_with(&["a  WA"]);
        assert_eq!(project.path("walked").exists(), walks);
    }
}

#[test]
fn a_crash_is_known_however_python_starts_and_wherever_the_project_lies() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    let crash = in_a_thread("[][0]");
    project.write("tools/check.py", format!("#!/usr/bin/env python3\n{crash}"));
    project.script("wrapper", "cd tools && python3 check.py");
    for script in [
        "chmod +x tools/check.py; make check CHECKER=tools/check.py",
        "make check CHECKER=wrapper",
        "make new DIR='A: sum' && cd 'A: sum' && make check CHECKER=../tools/check.py",
    ] {
        let report = project.shell(&format!("export BIN=/usr/bin/true; {script}"));
        report.fails_with(&["  ERR", CRASHED, "IndexError"]);
    }
}

#[test]
fn no_variable_of_the_users_turns_a_verdict() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    project.settings("CHECKER = check.py\nBIN = /usr/bin/true");
    for (variable, checker, line) in
        [("PYTHONOPTIMIZE", "assert 0", "a  WA"), ("PYTHONINSPECT", "exit(0)", "a  AC")]
    {
        project.write("check.py", checker);
        project.shell(&format!("{variable}=1 make check")).shows(&[line]);
    }
}

#[test]
fn the_users_own_path_and_sitecustomize_count_and_hide_no_crash() {
    if is_missing("python3") {
        return;
    }
    let project = Project::expecting("");
    project.settings("CHECKER = check.py\nBIN = /usr/bin/true");
    project.write("my lib/part.py", "print('imported')");
    project.write("check.py", "import part\n[][0]");
    for (own, shown) in [
        ("print('customized')", "customized"),
        ("import sys\nsys.excepthook = lambda *_: print('my hook')", "my hook"),
        ("import no_such_module", "no_such_module"),
    ] {
        project.write("my lib/sitecustomize.py", own);
        let report = project.shell("PYTHONPATH='my lib' make check");
        report.fails_with(&["a  ERR", CRASHED, "imported"]);
        report.shows(&[shown]);
    }
}

#[test]
fn a_solution_keeps_its_environment_and_may_print_what_a_crash_does() {
    let project = Project::expecting("mine 1\n");
    project.script("checker", r#"cmp "$2" "$3""#);
    let environment = "$PYTHONPATH $PYTHONOPTIMIZE $PYTHONDONTWRITEBYTECODE";
    project.script("solution", &format!("echo {environment}; echo Exception in thread >&2"));
    let variables = "unset PYTHONDONTWRITEBYTECODE; PYTHONPATH=mine PYTHONOPTIMIZE=1";
    let report = project.shell(&format!("{variables} make check BIN=solution CHECKER=checker"));
    report.passes_with(&["a  AC"]);
}
