use crate::folder::Folder;

#[test]
fn the_shipped_rules_pass_their_own_tests() {
    let folder = Folder::with(&[]);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rules"))
        .unwrap()
        .map(Result::unwrap)
    {
        folder.write(
            &format!("rules/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    let output = folder.gridcoil("test rules");
    assert!(
        output.status == 0 && output.stdout.ends_with(" passed, 0 failed\n"),
        "{}",
        output.stderr
    );
}
