//! From a file's bytes to its text.

use super::{MOST_BYTES, excerpt};
use crate::{Message, message};

pub enum Undecoded {
    UnknownEncoding,
    /// The bytes are not text in that encoding.
    Misfit,
}

/// The platform's decoder: bytes and an encoding's label to text, with nothing replaced.
pub type Decode = fn(&[u8], &str) -> Result<String, Undecoded>;

/// The encoding that a byte-order mark names.
pub fn marked_encoding(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => Some("UTF-8"),
        [0xff, 0xfe, ..] => Some("UTF-16LE"),
        [0xfe, 0xff, ..] => Some("UTF-16BE"),
        _ => None,
    }
}

pub fn decode(bytes: &[u8], chosen: Option<&str>, decode: Decode) -> Result<String, Message> {
    // A zip archive (.xlsx, .ods, .numbers), or a compound file (.xls, .et).
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(message!("table-workbook"));
    }
    if bytes.len() > MOST_BYTES {
        return Err(message!("table-too-large", limit = MOST_BYTES >> 20));
    }
    let encoding = marked_encoding(bytes).or(chosen).unwrap_or("UTF-8");
    let misfit = || match marked_encoding(bytes) {
        Some(_) => message!("table-damaged", text = encoding),
        None => message!("table-misfit", text = encoding),
    };
    match decode(bytes, encoding) {
        // Every decoder of single bytes accepts UTF-16 and binary files, and leaves them full of NUL.
        Ok(text) if is_riddled(&text) => Err(misfit()),
        Ok(text) => Ok(text),
        Err(Undecoded::Misfit) => Err(misfit()),
        Err(Undecoded::UnknownEncoding) => {
            Err(message!("table-unknown-encoding", text = excerpt(encoding)))
        }
    }
}

fn is_riddled(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(1000)];
    let gaps = start.windows(2).filter(|pair| pair[0] == 0 && pair[1] != 0);
    5 * gaps.count() > start.len()
}
