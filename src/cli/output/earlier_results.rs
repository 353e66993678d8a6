//! Recognises results that have no manifest, as gridcoil 0.1.0 left them, by their sheets.

use std::fs;
use std::path::Path;

use csv::StringRecord;

use super::results::{GAMES, numbered, recording_name};
use crate::classroom::{ADDED_HEADINGS, FAILURES, MARK_SHEET, RANKING, REPORT};
use crate::host::Format;
use crate::project::paths;

const RANKING_HEADINGS: &str = "Rank,Bot,Win %,Wins,Draws,Forfeits,Games,Average life,Watch";
const GAMES_HEADINGS: &str = "Game,Seed,Ticks,Seat,Bot,Result,Life,Score,Reason,Recording";

/// The mark sheet, and the messages and recordings of each failure on it.
pub fn of_mark(folder: &Path) -> Vec<String> {
    marked_files(folder).unwrap_or_default()
}

/// `None` if the sheet is not as `mark` writes it.
fn marked_files(folder: &Path) -> Option<Vec<String>> {
    let (headings, rows) = read_sheet(&folder.join(MARK_SHEET))?;
    let headings = Vec::from_iter(&headings);
    // 0.1.0 wrote neither the last columns nor the report.
    let first_headings = headings.strip_suffix(&ADDED_HEADINGS).unwrap_or(&headings);
    let ["Submission", "Passed", "Of", tests @ .., "First failure"] = first_headings else {
        return None;
    };
    let mut files = vec![MARK_SHEET.to_owned()];
    files.extend((first_headings != headings).then(|| REPORT.to_owned()));
    for (row, number) in rows.iter().zip(1..) {
        let row = Vec::from_iter(row);
        let (first, added) = row.split_at_checked(first_headings.len())?;
        let [name, passed, _, marks @ .., _] = first else { return None };
        let is_blank = passed.is_empty() && marks.iter().all(|mark| mark.is_empty());
        if !is_blank && passed.parse() != Ok(marks.iter().filter(|mark| **mark == "1").count()) {
            return None;
        }
        let by_name = name.strip_suffix('/').unwrap_or_else(|| paths::stem(name));
        let own = numbered(number, added.first().unwrap_or(&by_name));
        for ((test, mark), number) in tests.iter().zip(marks).zip(1..) {
            let recording = format!("{own}/{}", recording_name(number, test));
            if *mark == "0" && is_recording(folder, &recording) {
                files.push(recording);
            }
        }
        if marks.contains(&"0") {
            files.push(format!("{own}/{FAILURES}"));
        }
    }
    Some(files)
}

/// Both sheets, and the recordings that they name.
pub fn of_arena(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for (sheet, wanted) in [(RANKING, RANKING_HEADINGS), (GAMES, GAMES_HEADINGS)] {
        if let Some((headings, rows)) = read_sheet(&folder.join(sheet))
            && headings.iter().eq(wanted.split(','))
        {
            let named = rows.iter().filter_map(|row| row.iter().next_back());
            files.extend(named.filter(|name| is_recording(folder, name)).map(str::to_owned));
            files.push(sheet.to_owned());
        }
    }
    files
}

fn is_recording(folder: &Path, name: &str) -> bool {
    let path = folder.join(name);
    path.is_file() && Format::Recording.matches(&path)
}

/// The headings and the rows, if it has our byte-order mark.
fn read_sheet(path: &Path) -> Option<(StringRecord, Vec<StringRecord>)> {
    let text = path.is_file().then(|| fs::read_to_string(path).ok())??;
    let mut sheet = csv::Reader::from_reader(text.strip_prefix('\u{feff}')?.as_bytes());
    Some((sheet.headers().ok()?.clone(), sheet.records().collect::<Result<_, _>>().ok()?))
}
