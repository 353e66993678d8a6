//! The bytes of a rule or level file to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CTRL_Z: u8 = 0x1a;

const OFFICE: &str = "this is a spreadsheet, a document or a zip file, not plain text: \
    use Save As to save a spreadsheet as CSV, or a document as plain text";
const RICH_TEXT: &str = "this is rich text (RTF), not plain text: \
    save it as plain text (in TextEdit, choose Format, then Make Plain Text)";
pub const PICTURE_IS_NOT_TEXT: &str =
    "this is a picture, not plain text: type it into a text editor and save it from there";
const PDF: &str =
    "this is a PDF, not plain text: copy it into a text editor and save it from there";
const UNKNOWN: &str =
    "this file is not plain text: open it in the program that made it and save it as UTF-8 text";

/// How other kinds of file begin.
const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", OFFICE),
    (b"\xd0\xcf\x11\xe0", OFFICE),
    (b"{\\rtf", RICH_TEXT),
    (b"\x89PNG", PICTURE_IS_NOT_TEXT),
    (b"\xff\xd8\xff", PICTURE_IS_NOT_TEXT),
    (b"GIF87a", PICTURE_IS_NOT_TEXT),
    (b"GIF89a", PICTURE_IS_NOT_TEXT),
    (b"%PDF-", PDF),
];

/// The text of a file, however it was saved, with `\n` for every line end; or why it is not text.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if let Some((_, cause)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(cause.to_string());
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let text = characters(&bytes[mark..], encoding).ok_or(UNKNOWN)?;
    let text = text.trim_end_matches(char::from(CTRL_Z));
    if text.contains('\0') {
        return Err(UNKNOWN.into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether a terminal would obey it: a control code, or one that reverses the text after it.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Rules and maps are mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    match even.abs_diff(odd) * 10 > bytes.len() {
        true if odd > even => UTF_16LE,
        true => UTF_16BE,
        false => UTF_8,
    }
}

fn characters<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Option<Cow<'a, str>> {
    let strictly = |bytes| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    strictly(bytes).or_else(|| {
        if encoding == UTF_8 {
            Some(WINDOWS_1252.decode_without_bom_handling(bytes).0)
        } else {
            // DOS tools add their end mark as one byte, whatever the encoding.
            strictly(bytes.strip_suffix(&[CTRL_Z])?)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "-- café €\u{a0}\nprint(1)\n";

    #[test]
    fn text_is_the_same_in_every_encoding() {
        for text in [TEXT.to_string(), format!("\u{feff}{TEXT}")] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).as_deref(), Ok(TEXT));
                assert_eq!(decode(&[bytes, b"\x1a"].concat()).as_deref(), Ok(TEXT));
            }
        }
        assert_eq!(decode(b"-- caf\xe9 \x80\xa0\nprint(1)\n").as_deref(), Ok(TEXT));
        assert_eq!(decode(b"").as_deref(), Ok(""));
    }

    #[test]
    fn every_line_end_becomes_a_newline() {
        assert_eq!(decode(b"a\r\nb\rc\n\td ").as_deref(), Ok("a\nb\nc\n\td "));
    }

    #[test]
    fn what_is_not_text_gets_advice() {
        for (bytes, advice) in [
            (&b"PK\x03\x04\x14\0"[..], "as CSV"),
            (b"{\\rtf1\\ansi xxx}", "Make Plain Text"),
            (b"\x89PNG\r\n", "picture"),
            (b"\x7fELF\x02\x01\0\0\0\0", "not plain text"),
            (b"\xff\xfex\0\0\xd8", "not plain text"),
        ] {
            assert!(decode(bytes).unwrap_err().contains(advice), "{bytes:?}");
        }
    }
}
