//! The marks as one HTML page, which has no script and loads no other file.
//!
//! Only `maud` writes markup here, and it escapes every text that it is given.

mod board;
mod overview;
mod pupil;
mod text;

use maud::{DOCTYPE, PreEscaped, html};

use super::marks::ClassMarks;
use text::{NAME, plain};

/// Keeps the page harmless even if some text were ever to get through as markup.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
/// Shared equally among the pupils, for their code and boards.
const MAX_DETAIL_BYTES: usize = 16 << 20;
const MAX_BYTES_EACH: usize = 200 << 10;

pub fn report_html(marks: &ClassMarks) -> String {
    let title = plain(&marks.paper.title, NAME);
    let room = (MAX_DETAIL_BYTES / marks.submissions.len().max(1)).min(MAX_BYTES_EACH);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Marks: " (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { (title) }
                (overview::summary(marks))
                (overview::by_test(marks))
                (overview::commonest_failures(marks))
                (overview::by_pupil(marks))
                h2 .new-page { "Each pupil’s work" }
                p .quiet { "Where two boards differ, the cells are outlined. A pale blue cell may hold anything." }
                @for (index, (submission, reports)) in marks.rows().enumerate() {
                    (pupil::section(index, submission, reports, room))
                }
            }
        }
    };
    page.into_string()
}
