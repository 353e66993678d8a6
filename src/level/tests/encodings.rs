use crate::project::decode;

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
