//! Hands a value with many floats to JavaScript without spelling them out, which for a full trace
//! would take ten times as long as working them out. `www/src/tape.ts` reads it.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// The next of the literals.
const LITERAL: u8 = 0;
/// The next of the numbers.
const FLOAT: u8 = 1;
/// A length, from the numbers, and then that many values.
const LIST: u8 = 2;
/// A length, and then that many numbers, which have no kinds of their own.
const FLOATS: u8 = 3;
/// A length, and then that many keys, each with its value.
const OBJECT: u8 = 4;

#[derive(Default)]
pub struct Tape {
    /// The kind of each value, in the order of JSON.
    pub kinds: Vec<u8>,
    pub numbers: Vec<f64>,
    /// A JSON list of the keys, and of each value that is no float, list or object.
    pub literals: Vec<u8>,
    /// Where the kind and the length of each unfinished list or object are.
    open: Vec<(usize, usize)>,
    /// Whether the value being written has, so far, turned out to be nothing but a literal.
    in_literal: bool,
}

impl Tape {
    pub fn of(value: &impl Serialize) -> Self {
        let (mut tape, mut literals) = (Self::default(), b"[".to_vec());
        let mut serializer = Serializer::with_formatter(&mut literals, &mut tape);
        value.serialize(&mut serializer).expect("a result has only string keys");
        literals.extend(b"0]");
        Self { literals, ..tape }
    }

    #[inline(always)]
    fn note(&mut self, kind: u8, number: f64) -> io::Result<()> {
        self.in_literal = false;
        self.kinds.push(kind);
        self.numbers.push(number);
        Ok(())
    }

    fn begin(&mut self, kind: u8) -> io::Result<()> {
        self.open.push((self.kinds.len(), self.numbers.len()));
        self.note(kind, 0.0)
    }

    #[inline(always)]
    fn begin_item(&mut self, counts: bool) -> io::Result<()> {
        if let Some(&(_, length)) = self.open.last().filter(|_| counts) {
            self.numbers[length] += 1.0;
        }
        self.in_literal = true;
        Ok(())
    }

    #[inline(always)]
    fn end_item<W: Write + ?Sized>(&mut self, literals: &mut W) -> io::Result<()> {
        if std::mem::take(&mut self.in_literal) {
            self.kinds.push(LITERAL);
            literals.write_all(b",")?;
        }
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        if let Some((at, _)) = self.open.pop()
            && self.kinds[at] == LIST
            && self.kinds[at + 1..].iter().all(|&kind| kind == FLOAT)
        {
            self.kinds.truncate(at);
            self.kinds.push(FLOATS);
        }
        Ok(())
    }
}

/// What is left to the default methods goes to the writer as JSON, and so becomes a literal.
impl Formatter for &mut Tape {
    #[inline(always)]
    fn write_f64<W: Write + ?Sized>(&mut self, _: &mut W, value: f64) -> io::Result<()> {
        self.note(FLOAT, value)
    }
    fn begin_array<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.begin(LIST)
    }
    #[inline(always)]
    fn begin_array_value<W: Write + ?Sized>(&mut self, _: &mut W, _: bool) -> io::Result<()> {
        self.begin_item(true)
    }
    #[inline(always)]
    fn end_array_value<W: Write + ?Sized>(&mut self, literals: &mut W) -> io::Result<()> {
        self.end_item(literals)
    }
    fn end_array<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.end()
    }
    fn begin_object<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.begin(OBJECT)
    }
    fn begin_object_key<W: Write + ?Sized>(&mut self, _: &mut W, _: bool) -> io::Result<()> {
        self.begin_item(true)
    }
    fn end_object_key<W: Write + ?Sized>(&mut self, literals: &mut W) -> io::Result<()> {
        self.end_item(literals)
    }
    fn begin_object_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.begin_item(false)
    }
    fn end_object_value<W: Write + ?Sized>(&mut self, literals: &mut W) -> io::Result<()> {
        self.end_item(literals)
    }
    fn end_object<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.end()
    }
}
