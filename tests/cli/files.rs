//! Rule files as editors and operating systems leave them.

use crate::folder::Folder;

fn encodings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // Windows-1252, which agrees with Unicode on these letters.
        text.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
    ]
}

#[test]
fn a_mistake_has_the_same_line_and_words_in_any_encoding_with_any_line_ends() {
    let folder = Folder::with(&[]);
    for mistake in ["error('café')", "if 'café' then then"] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = ["-- Déjà vu", "", "function on_tick()", mistake, "end"].join(line_end);
            for bytes in encodings(&text) {
                folder.write("mine.lua", &bytes);
                let output = folder.gridcoil("run mine.lua --ticks 1");
                let said = output.stderr;
                assert_eq!(output.status, 1, "{said}");
                assert!(said.contains("mine.lua:4") && said.contains(mistake), "{bytes:?}: {said}");
            }
        }
    }
}

#[test]
fn backup_and_swap_files_in_a_folder_are_ignored() {
    let folder = Folder::with(&[("mod/a.lua", "function on_tick() print('played') end")]);
    for litter in
        ["a.lua~", ".a.lua.swp", "#a.lua#", ".#a.lua", "._a.lua", "~$a.lua", "a.lua.bak", "4913"]
    {
        folder.write(&format!("mod/{litter}"), "not Lua at all");
    }
    let output = folder.gridcoil("run mod --ticks 1");
    assert_eq!(output.status, 0, "{}", output.stderr);
    assert_eq!((output.stdout + &output.stderr).matches("played").count(), 1);
}
