//! Runs the examples in the README and the docs, each page in a folder of its own.
//!
//! What follows a fence's language says what the example is. A Lua example is a rule unless it says
//! `test`, `level`, `console` or the file to save it as. Commands are run if they say `tried`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::folder::Folder;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(root.join("docs")).unwrap();
    let mut pages = vec![root.join("README.md")];
    pages.extend(
        files
            .map(|file| file.unwrap().path())
            .filter(|it| it.extension().is_some_and(|it| it == "md")),
    );
    pages
}

/// Each example's opening words and text.
fn examples(page: &str) -> Vec<(&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap()).collect()
}

#[track_caller]
fn succeed_with_no_warning(folder: &Folder, line: &str) {
    let output = folder.succeed(line);
    assert!(!output.stderr.contains("warning"), "gridcoil {line}\n{}", output.stderr);
}

fn play(folder: &Folder, rules: &str) {
    succeed_with_no_warning(folder, &format!("run {rules} --autopilot --ticks 300"));
}

/// There is no window here, so a game is run, and the editor's rules are.
fn try_command(folder: &Folder, line: &str) {
    let words: Vec<&str> = line.split(" #").next().unwrap().split_whitespace().collect();
    match words[..] {
        ["gridcoil", "play", rules, ..] | ["gridcoil", "edit", _, rules] => play(folder, rules),
        ["gridcoil", ..] => succeed_with_no_warning(folder, &words[1..].join(" ")),
        _ => panic!("{line} cannot be tried"),
    }
}

fn try_example(folder: &Folder, opening: &str, text: &str) {
    folder.write("example.lua", text);
    match opening.split_once(' ').unwrap_or((opening, "")) {
        ("lua", "") => play(folder, "example.lua"),
        ("lua", "test") => succeed_with_no_warning(folder, "test example.lua"),
        ("lua", "level") => play(folder, "rocks --level example.lua"),
        ("lua", "console") => {
            let in_turn = text.lines().map(|line| match line.contains(" = ") {
                true => format!("{line}\n"),
                false => format!("print({line})\n"),
            });
            folder.write(
                "example.lua",
                format!("function on_tick()\n{}end", String::from_iter(in_turn)),
            );
            play(folder, "example.lua");
        }
        ("lua" | "text", file) if file.contains('/') => {
            folder.write(file, text);
            play(folder, file.split('/').next().unwrap());
        }
        ("lua", unknown) => panic!("{unknown} is no sort of example"),
        ("sh", "tried") => text.lines().for_each(|line| try_command(folder, line)),
        _ => {}
    }
}

#[test]
fn every_example_works() {
    let mut lua_examples = 0;
    for page in pages() {
        let folder = Folder::with(&[]);
        let text = fs::read_to_string(&page).unwrap();
        println!("{}", page.display());
        for (opening, text) in examples(&text) {
            try_example(&folder, opening, text);
            lua_examples += usize::from(opening.starts_with("lua"));
        }
        assert_eq!(
            examples(&text).len() * 2,
            text.lines().filter(|it| it.trim().starts_with("```")).count()
        );
    }
    assert!(lua_examples >= 12);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let headings = String::from_utf8_lossy(&fs::read(&target).expect(link)).to_lowercase();
            let wanted = format!("# {}\n", heading.replace('-', " "));
            assert!(heading.is_empty() || headings.replace('-', " ").contains(&wanted), "{link}");
        }
    }
}

#[test]
fn each_command_has_an_example_and_is_completed() {
    let folder = Folder::with(&[]);
    let help = folder.gridcoil("--help").stdout;
    let script = folder.gridcoil("completions bash").stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    let commands: Vec<&str> = commands.filter(|command| *command != "help").collect();
    assert_eq!(commands.len(), 12);
    for command in commands {
        let help = folder.gridcoil(&format!("{command} --help")).stdout;
        assert!(help.contains(&format!("Example:\n  gridcoil {command}")), "{help}");
        assert!(script.contains(&format!("gridcoil,{command})")), "{command}");
    }
}
