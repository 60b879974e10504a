// Read, write and end only through `io`, never with stdin(), println! or process::exit.
//   input!(io, n: usize, mut grid: [Chars; n], edges: [(Usize1, Usize1); n - 1], rows: [[i64]; n]);
//       Any type that parses, a tuple, [T; n] for a Vec, or [T] for a length and then that many.
//       Words of input!, not types: Chars is a token as a Vec<char>, Bytes is one as a Vec<u8>,
//       and Usize1 is an index counted from 1, which you get counted from 0.
//   io.int()      an i64             io.read()    a token, as any type that parses
//   io.vec(n)     n such tokens      io.bytes()   a token, as a Vec<u8>
//   io.at_end()   no token is left   io.quit()    ends the program, from anywhere
//   io.line()     the next line, or None; after a token, the rest of its line unless blank
//   outln!(io, "{}", spaced(&items))   prints a line such as "1 2 3"; out! omits the line end
//   outln!(io, "{}", path.iter().map(|v| v + 1).spaced())   does so for any iterator
//   outln!(io, "{}", row.iter().collect::<String>())   prints a row of Chars, as it was read
//   outln!(io, "{}", String::from_utf8_lossy(&row))    does so for a row of Bytes
//   outln!(io, "{:.6}", x)   prints one f64 with six decimals
//   outln!(io, "{}", reals.iter().map(|x| format!("{:.6}", x)).spaced())   prints a line of them
//       Round each real, not the line: "{:.6}" cuts what spaced gives to six characters.
// Output is flushed before each wait for input, so a dialogue needs no flush of its own.
// Debug with eprintln!: outln! is buffered, so one before an endless loop never shows.
#![allow(dead_code, unused_imports, unused_macros)]
use self::starter::prelude::*;

// Most judges give a large stack, so keep 0. If a recursion overflows your judge's, try 256. That
// starts a thread, which some judges kill or forbid: see "The stack" in tests/judge/README.md.
// A large array overflows a small stack: keep 0, and put it, and any huge row, in a vec!.
const STACK_MIB: usize = 0;

/// Reads T, then T pairs of integers, and prints each sum, which must fit an i64.
fn solve(io: &mut Io) {
    input!(io, tests: usize);
    for _ in 0..tests {
        input!(io, a: i64, b: i64);
        outln!(io, "{}", a + b);
    }
}

// ---- Nobody need read below this line. ----
fn main() -> std::io::Result<()> {
    starter::run(solve, STACK_MIB)
}

#[macro_use]
pub mod starter {
    /// All that a solution gets. It comes by a glob, so a name that you define takes its place.
    pub mod prelude {
        pub use super::{spaced, Io, Spaced};
        pub use crate::{outln, starter_input as input, starter_out as out};
        pub use std::io::Write as WriteBytes; // for when `std::fmt::Write` takes the plain name
        pub use std::io::{self, BufRead, BufReader, BufWriter, Write};
        pub use std::str::FromStr;
    }

    pub use self::prelude::*;
    use std::io::Read;
    use std::{panic, process, str, thread};

    const BUFFER_BYTES: usize = 64 * 1024;

    /// Runs `solve` on a thread with this much stack, or on the main thread for 0.
    pub fn run<R: Outcome + 'static>(solve: fn(&mut Io) -> R, stack_mib: usize) -> io::Result<()> {
        // Inlined, this would make `main` hold `solve`'s locals even when the thread runs it.
        #[inline(never)]
        fn job<R: Outcome>(solve: fn(&mut Io) -> R) -> io::Result<()> {
            let mut io = Io::open();
            solve(&mut io).into_result()?;
            io.out.flush()
        }
        if stack_mib == 0 {
            return job(solve);
        }
        let thread = thread::Builder::new().name("solve".into()).stack_size(stack_mib << 20);
        match thread.spawn(move || job(solve)) {
            Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            // DMOJ and CMS allow no thread, but give the main one an unlimited stack.
            Err(_) if stack_mib <= 4096 => job(solve),
            Err(_) => panic!("STACK_MIB counts MiB, and {} is too many: try 256", stack_mib),
        }
    }

    /// What `solve` may return.
    pub trait Outcome {
        fn into_result(self) -> io::Result<()>;
    }

    impl Outcome for () {
        fn into_result(self) -> io::Result<()> {
            Ok(())
        }
    }

    impl Outcome for io::Result<()> {
        fn into_result(self) -> io::Result<()> {
            self
        }
    }

    #[macro_export]
    macro_rules! outln {
        ($io:expr) => {
            ::std::io::Write::write_all(&mut $io.out, b"\n").unwrap()
        };
        ($io:expr, $($format:tt)+) => {{
            $crate::starter_out!($io, $($format)+);
            ::std::io::Write::write_all(&mut $io.out, b"\n").unwrap();
        }};
    }

    #[macro_export]
    macro_rules! starter_out {
        ($io:expr, $($format:tt)+) => {{
            // The arguments may read from `io`, so they run before `io.out` is borrowed.
            match format_args!($($format)+) {
                text => ::std::io::Write::write_fmt(&mut $io.out, text).unwrap(),
            };
        }};
    }

    pub fn spaced<T: ToString>(items: &[T]) -> String {
        let mut text = String::new();
        for item in items {
            text += &item.to_string();
            text.push(' ');
        }
        text.pop();
        text
    }

    pub trait Spaced {
        fn spaced(self) -> String;
    }

    impl<T: ToString, I: Iterator<Item = T>> Spaced for I {
        fn spaced(self) -> String {
            spaced(&self.collect::<Vec<T>>())
        }
    }

    /// Declares one name at a time. The `ty` rule is for types of several tokens, as `Mod<7>`.
    /// Warnings point at a name only if it comes by a repetition, and on old rustc in a tuple.
    #[macro_export]
    macro_rules! starter_input {
        (mut $($rest:tt)+) => {
            $crate::starter_input!($($rest)+);
        };
        ($name:tt: $($rest:tt)*) => {
            compile_error!("`io` comes first, as in input!(io, n: usize)");
        };
        ($io:expr $(,)*) => {};
        ($io:expr, {$($name:tt)+}: $shape:tt, $($rest:tt)*) => {
            $crate::starter_input!($io, {$($name)+}: $shape);
            $crate::starter_input!($io, $($rest)*);
        };
        ($io:expr, {$($name:tt)+}: $type:ty, $($rest:tt)*) => {
            $crate::starter_input!($io, {$($name)+}: $type);
            $crate::starter_input!($io, $($rest)*);
        };
        ($io:expr, {$($name:tt)+}: $($shape:tt)+) => {
            let place = $crate::starter::InputPlace(stringify!($($name)+), line!());
            let ($($name)+,) = ($crate::starter_value!($io, $($shape)+),);
            ::std::mem::forget(place);
        };
        // The rules below would do without this one, but reach the recursion limit twice as soon.
        ($io:expr, $name:tt: $shape:tt, $($rest:tt)*) => {
            $crate::starter_input!($io, {$name}: $shape);
            $crate::starter_input!($io, $($rest)*);
        };
        ($io:expr, $name:tt: $($rest:tt)+) => {
            $crate::starter_input!($io, {$name}: $($rest)+);
        };
        ($io:expr, $mut:tt $name:tt: $($rest:tt)+) => {
            $crate::starter_input!($io, {$mut $name}: $($rest)+);
        };
    }

    /// Dropped only if a read fails, to give the name and the line that a backtrace would not.
    pub struct InputPlace(pub &'static str, pub u32);

    impl Drop for InputPlace {
        fn drop(&mut self) {
            let name = self.0.trim_start_matches("mut ");
            eprintln!("input! was reading {} at {}:{}", name, file!(), self.1);
        }
    }

    /// Reads one value of the given shape.
    #[macro_export]
    macro_rules! starter_value {
        ($io:expr, i64) => { $io.int() };
        ($io:expr, i32) => { $crate::starter_integer!($io, i32) };
        ($io:expr, u32) => { $crate::starter_integer!($io, u32) };
        ($io:expr, u64) => { $crate::starter_integer!($io, u64) };
        ($io:expr, usize) => { $crate::starter_integer!($io, usize) };
        ($io:expr, Bytes) => { $io.bytes() };
        // `Chars` means the solution's own type of that name, if it has one. A macro cannot ask
        // whether it has, so the name needs a type to fall back on, which `FromToken` reads as
        // a Vec<char>. Std's is borrowed for that, as `use std::str::*` would bring it in anyway,
        // and one in the prelude would clash with a `Chars` that comes by another glob.
        ($io:expr, Chars) => {{
            use std::str::Chars;
            let from_token = {
                use self::*; // A `Chars` of the solution's own hides the one above.
                <Chars as $crate::starter::FromToken<_>>::from_token
            };
            from_token(&$io.read::<String>())
        }};
        ($io:expr, Usize1) => {
            $crate::starter_integer!($io, usize)
                .checked_sub(1)
                .expect("a Usize1 counts from 1, but the token is 0")
        };
        ($io:expr, [$shape:tt; $count:expr]) => {
            (0..$count).map(|_| $crate::starter_value!($io, $shape)).collect::<Vec<_>>()
        };
        ($io:expr, [$type:ty; $count:expr]) => {
            $crate::starter_value!($io, [$type; $count])
        };
        ($io:expr, [$shape:tt]) => {
            $crate::starter_value!($io, [$shape; $crate::starter_value!($io, usize)])
        };
        ($io:expr, [$type:ty]) => {
            $crate::starter_value!($io, [$type])
        };
        ($io:expr, ($($shapes:tt)+)) => {
            $crate::starter_tuple!($io, [] $($shapes)+,)
        };
        ($io:expr, $type:ty) => {
            $io.read::<$type>()
        };
    }

    #[macro_export]
    macro_rules! starter_integer {
        ($io:expr, $type:ty) => {
            $io.read_cast(|wide| wide as $type, |narrow| narrow as i128)
        };
    }

    /// Moves the shapes of a tuple into the brackets one by one, then reads them all.
    #[macro_export]
    macro_rules! starter_tuple {
        ($io:expr, [$($shape:tt)*] $(,)*) => {
            ($($crate::starter_value!($io, $shape),)*)
        };
        ($io:expr, [$($done:tt)*] $shape:tt, $($rest:tt)*) => {
            $crate::starter_tuple!($io, [$($done)* $shape] $($rest)*)
        };
        ($io:expr, [$($done:tt)*] $type:ty, $($rest:tt)*) => {
            $crate::starter_tuple!($io, [$($done)* $type] $($rest)*)
        };
    }

    /// A type that parses stands for itself, and std's `Chars` for a `Vec<char>`.
    pub trait FromToken<Value> {
        fn from_token(token: &str) -> Value;
    }

    impl<T: FromStr> FromToken<T> for T {
        fn from_token(token: &str) -> T {
            token.parse().unwrap_or_else(|_| panic!("the token {:?} does not fit its type", token))
        }
    }

    impl FromToken<Vec<char>> for str::Chars<'_> {
        fn from_token(token: &str) -> Vec<char> {
            token.chars().collect()
        }
    }

    pub struct Io {
        pub out: BufWriter<io::Stdout>,
        pub stdin: BufReader<io::Stdin>,
        text: String,      // input that has arrived
        at: usize,         // the first unread byte of `text`
        blanks: usize,     // how much white space `at_end` has seen after `at`
        after_token: bool, // whether a token has been taken from the current line
        has_begun: bool,   // whether any input has arrived
        has_ended: bool,   // whether stdin has ended, which a terminal says only once
    }

    impl Io {
        pub fn read<T: FromStr>(&mut self) -> T {
            self.skip_to_token();
            let length = self.length_until(0, is_space);
            let token = &self.text[self.at..self.at + length];
            self.at += length;
            T::from_token(token)
        }

        #[inline]
        pub fn int(&mut self) -> i64 {
            self.read_cast(|wide| wide, i128::from)
        }

        /// The same as `read` for an integer type, but faster. A value fits the type if it
        /// survives the cast there and back, as `TryFrom` would need Rust 1.34.
        #[inline]
        pub fn read_cast<T: FromStr>(&mut self, cast: fn(i64) -> T, back: fn(T) -> i128) -> T {
            self.skip_to_token();
            let is_signed = back(cast(-1)) < 0;
            match plain_integer(&self.text.as_bytes()[self.at..], is_signed) {
                Some((value, length)) if back(cast(value)) == i128::from(value) => {
                    self.at += length;
                    cast(value)
                }
                _ => self.read(),
            }
        }

        pub fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
            (0..count).map(|_| self.read()).collect()
        }

        pub fn bytes(&mut self) -> Vec<u8> {
            self.read::<String>().into_bytes()
        }

        pub fn line(&mut self) -> Option<String> {
            if self.after_token {
                self.after_token = false;
                let line = self.line()?;
                let rest = line.trim_start_matches(|letter| letter <= ' ');
                return if rest.is_empty() { self.line() } else { Some(rest.to_string()) };
            }
            let length = self.length_until(0, |byte| byte == b'\n');
            let rest = &self.text[self.at..];
            if rest.is_empty() {
                return None;
            }
            let mut line = rest[..length].to_string();
            if line.ends_with('\r') {
                line.pop();
            }
            self.at += rest.len().min(length + 1);
            self.blanks = self.blanks.saturating_sub(length + 1);
            Some(line)
        }

        #[inline]
        pub fn at_end(&mut self) -> bool {
            let seen = self.blanks;
            self.blanks = self.length_until(seen, |byte| !is_space(byte));
            self.at + self.blanks == self.text.len()
        }

        pub fn quit(&mut self) -> ! {
            self.out.flush().unwrap();
            process::exit(0)
        }

        fn open() -> Io {
            Io {
                out: BufWriter::with_capacity(BUFFER_BYTES, io::stdout()),
                stdin: BufReader::with_capacity(BUFFER_BYTES, io::stdin()),
                text: String::new(),
                at: 0,
                blanks: 0,
                after_token: false,
                has_begun: false,
                has_ended: false,
            }
        }

        #[inline]
        fn skip_to_token(&mut self) {
            assert!(!self.at_end(), "the input ended where a token should be");
            self.at += self.blanks;
            self.blanks = 0;
            self.after_token = true;
        }

        /// Extends `length` from `at` until a byte `stops` it or the input ends. Takes nothing.
        fn length_until(&mut self, mut length: usize, stops: impl Fn(u8) -> bool) -> usize {
            loop {
                let start = self.at + length;
                match self.text.as_bytes()[start..].iter().position(|&byte| stops(byte)) {
                    Some(more) => return length + more,
                    None => length = self.text.len() - self.at,
                }
                if self.has_ended {
                    return length;
                }
                self.refill();
            }
        }

        /// Drops the text that has been read, and waits for more.
        #[cold]
        fn refill(&mut self) {
            self.out.flush().unwrap(); // Whoever gives the input may be waiting for an answer.
            let more = receive(&mut self.stdin);
            self.text.drain(..self.at);
            self.text += &more;
            let has_byte_order_mark = !self.has_begun && more.starts_with('\u{feff}');
            self.at = if has_byte_order_mark { 3 } else { 0 };
            self.has_begun = true;
            self.has_ended = more.is_empty();
        }
    }

    fn is_space(byte: u8) -> bool {
        byte <= b' '
    }

    /// The value and the length of the token that `text` starts with, by the fast way. It gives
    /// up near the end of `text`, and on anything but 1 to 18 digits, which cannot overflow.
    #[inline(always)]
    fn plain_integer(text: &[u8], is_signed: bool) -> Option<(i64, usize)> {
        const POWERS: [i64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
        let (sign, start) = if is_signed && text[0] == b'-' { (-1, 1) } else { (1, 0) };
        let (mut end, mut value) = (start, 0i64);
        let mut digits = Digits::new(text.get(end..end + 8)?);
        while digits.count() == 8 {
            value = value.wrapping_mul(100_000_000).wrapping_add(digits.value());
            end += 8;
            digits = Digits::new(text.get(end..end + 8)?);
        }
        value = value.wrapping_mul(POWERS[digits.count()]).wrapping_add(digits.value());
        end += digits.count();
        if is_space(text[end]) && start < end && end <= start + 18 {
            Some((sign * value, end))
        } else {
            None
        }
    }

    /// Eight bytes in one word, the first lowest, in which '0' to '9' have become 0 to 9.
    struct Digits(u64);

    impl Digits {
        fn new(bytes: &[u8]) -> Digits {
            // In this order the compiler makes one load of it, even where it is inlined.
            let word = (0..8).fold(0, |word, at| word | (u64::from(bytes[at]) << (8 * at)));
            Digits(word ^ 0x3030_3030_3030_3030)
        }

        /// How many digits come first. Any other byte reaches 16, at the latest once 6 is added.
        fn count(&self) -> usize {
            let raised = self.0.wrapping_add(0x0606_0606_0606_0606);
            let others = (self.0 | raised) & 0xf0f0_f0f0_f0f0_f0f0;
            others.trailing_zeros() as usize / 8
        }

        /// The number that those digits spell. The rest is shifted out, then neighbours merge.
        fn value(&self) -> i64 {
            let ones = self.0.checked_shl(64 - 8 * self.count() as u32).unwrap_or(0);
            let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
            let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
            ((fours * 10_000 + (fours >> 32)) & 0xffff_ffff) as i64
        }
    }

    /// The whole characters that have arrived. There are none only at the end of the input.
    fn receive(stdin: &mut impl BufRead) -> String {
        let arrived = stdin.fill_buf().unwrap().to_vec();
        let length = match str::from_utf8(&arrived) {
            Ok(all) => all.len(),
            Err(fault) if fault.valid_up_to() > 0 => fault.valid_up_to(),
            // The first character is bad or cut short. Its leading 1 bits count its bytes.
            Err(_) => (!arrived[0]).leading_zeros() as usize,
        };
        let mut text = String::with_capacity(length);
        stdin.take(length as u64).read_to_string(&mut text).expect("the input is not UTF-8");
        text
    }
}
