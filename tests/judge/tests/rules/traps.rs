//! Which code beside the starter's buffers earns a warning.

use crate::sources::{solving, SUM};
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
fn a_helper_below_the_starter_is_scanned_too() {
    let source = format!("{SUM}fn f() {{ println!(); io::stdin(); process::exit(0) }}");
    assert_eq!(warnings("main.rs", &source).len(), 3);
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
    ];
    let alone = [
        r#"println!("{}", io.int() + graph.out[0]); std::process::exit(0);"#,
        r#"io::stdin().read_line(&mut line)?; outln!(io, "{}", line.bytes().len());"#,
    ];
    let mut sources = vec![SUM.into(), "fn main() { stdin(); io.out; io.int(); print!() }".into()];
    sources.extend(beside_io.map(|code| solving(&format!("{USES_IO}\n{code}"))));
    sources.extend(alone.map(solving));
    for source in sources {
        assert_eq!(warnings("main.rs", &source), [""; 0], "{source}");
    }
}

#[test]
fn a_starter_without_quit_is_told_what_it_can_do() {
    let source = solving(&format!("{USES_IO} process::exit(0);")).replace("fn quit", "fn other");
    assert!(warnings("main.rs", &source)[0].ends_with("call io.out.flush()? first"));
}
