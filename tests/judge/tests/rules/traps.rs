//! Which code beside the starter's buffers earns a warning.

use crate::sources::{solving, sum};
use crate::traps::warnings;

const USES_IO: &str = r#"let n = io.int(); outln!(io, "{}", n);"#;

#[test]
fn each_trap_is_named_with_its_line_and_its_remedy() {
    let (print, exit, stdin) = ("use outln!(io, ..)", "use io.quit()", "use io.line()");
    for (before, trap, remedy) in [
        (USES_IO, r#"println!("a"); println!("b");"#, print),
        (USES_IO, r#"std::print ! ["a"];"#, print),
        (USES_IO, r#"writeln!(io::stdout(), "a")?;"#, print),
        (r#"writeln!(io.out, "a")?;"#, "println!();", print),
        (r#"fn f(w: &mut Io) { w.out.write_all(b"a"); }"#, "println!();", print),
        (r#"impl Io { fn yes(&mut self) { write!(self.out, "a"); } }"#, "println!();", print),
        (r#"out!(io, "a");"#, "println!();", print),
        (r#"macro_rules! yes { ($w:expr) => { outln!($w, "a") } }"#, "println!();", print),
        ("#[cfg(test)] { dump() } outln!(io);", "#[cfg(not(test))] println!();", print),
        ("input!(io, n: usize);", "io::stdin().read_line(&mut line)?;", stdin),
        ("input! { self.io, n: usize }", "io::stdin().read_line(&mut line)?;", stdin),
        ("#[cfg(test)] dump(); outln!(io);", "println!();", print),
        (USES_IO, "std::process::exit(0);", exit),
        (USES_IO, "use std::process::*; exit(0);", exit),
        (USES_IO, "fn exit() { process::exit(0) }", exit),
        (USES_IO, "io::stdout().flush()?; process::exit(0);", exit),
        (USES_IO, r#"io.out.flush()?; outln!(io, "a"); process::exit(0);"#, exit),
        (USES_IO, "io::stdin().read_line(&mut line)?;", stdin),
        (USES_IO, "let stdin = BufReader::with_capacity(64 * 1024, io::stdin());", stdin),
        (USES_IO, "io.stdin.read_line(&mut line)?;", stdin),
        (USES_IO, r#"let _ = ('"', '\'', "//\\", r"\"); println!();"#, print),
        (USES_IO, "fn f<'a>(_: &'a u8) { /* é */ println!() }", print),
    ] {
        let source = solving(&format!("/*\n*/ \"\n\";\n{before}\n{trap}"));
        let line = 1 + source.lines().position(|line| line == trap).unwrap();
        let found = warnings("main.rs", &source);
        assert_eq!(found.len(), 1, "{trap}: {found:?}");
        assert!(found[0].starts_with(&format!("main.rs:{line}: ")), "{trap}: {found:?}");
        assert!(found[0].ends_with(remedy), "{trap}: {found:?}");
    }
}

#[test]
fn a_helper_is_scanned_just_if_something_uses_it() {
    let helpers = "
        fn outer() { inner() }
        fn inner() { println!(); io::stdin(); process::exit(0) }
        macro_rules! show { () => { print!() } }
        struct Scanner<R>(R);
        impl<R: Read> Scanner<R> { fn new() { io::stdin(); } }
        struct Timer;
        impl Drop for Timer { fn drop(&mut self) { println!() } }";
    for (code, count) in [
        ("String::new();", 0),
        ("inner();", 3),
        ("for _ in 0..outer() {}", 3),
        ("tree.outer();", 0),
        ("show!();", 1),
        ("Scanner::new();", 1),
        ("let _timer = Timer;", 1),
    ] {
        let source = solving(&format!("{USES_IO} {code}")) + helpers;
        assert_eq!(warnings("main.rs", &source).len(), count, "{code}");
    }
}

#[test]
fn the_starter_is_known_whatever_its_private_names_and_their_order() {
    let trapped = solving(&format!("{USES_IO}\nprintln!();\nio::stdin();"));
    let wanted = warnings("main.rs", &trapped);
    assert_eq!(wanted.len(), 2);
    let reordered = ("Io {\n                out:", "Io { first: 0,\n out:");
    for (old, new) in [("refill", "fetch"), ("starter_", "my_"), ("$io", "$a"), reordered] {
        assert!(trapped.contains(old), "{old}");
        assert_eq!(warnings("main.rs", &trapped.replace(old, new)), wanted, "{old}");
    }
}

#[test]
fn sound_code_gets_no_warning() {
    let beside_io = [
        r#"eprintln!("a"); eprint!("a");"#,
        "// println!(); stdin(); process::exit(0);",
        "/* /* */ println!(); stdin(); process::exit(0); */",
        r##"let _ = ("\" println!()", r#"" stdin() "#, b"process::exit(0)");"##,
        "io.out.flush()?; std::process::exit(0);",
        "io::stdout().flush()?;",
        "fn exit(room: u8) {} exit(1); maze.exit(2);",
        "let exit = |room| room; exit(1);",
        "io.quit();",
        "#[cfg(test)] println!();",
        "#[cfg(test)] #[allow(unused)] mod tests { fn f() { println!(); stdin(); exit(0) } }",
        "#[test] fn f() { println!() }",
    ];
    let alone = [
        "macro_rules! input { ($($any:tt)*) => { stdin() } } input!(n: usize, m: usize);",
        r#"macro_rules! out { ($($any:tt)*) => { print!() } } out!("{}", io.int());"#,
        r#"println!("{}", io.int() + graph.out[0]); std::process::exit(0);"#,
        r#"io::stdin().read_line(&mut line)?; outln!(io, "{}", line.bytes().len());"#,
    ];
    let mut sources = vec![sum(), "fn main() { stdin(); io.out; io.int(); print!() }".into()];
    sources.extend(beside_io.map(|code| solving(&format!("{USES_IO}\n{code}"))));
    sources.extend(alone.map(solving));
    for source in sources {
        assert_eq!(warnings("main.rs", &source), [""; 0], "{source}");
    }
}
