//! The best runs of a category: a card over a veil, with its medals and a row for each run.

use crate::app::runs::{RunList, RunsCommand};
use crate::app::{App, BestRun};
use crate::project::{Medal, Medals};
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::list::{List, Rows};
use crate::view::widgets::medal::{draw_medal, draw_unwon_medal};
use crate::view::widgets::{Button, Icon, Ui, centred};

/// These are in ems.
const ROW: f32 = 2.4;
const ALL_BUT_THE_ROWS: f32 = 9.6;
/// The room for the words of an empty list, in rows.
const FEWEST_ROWS: usize = 2;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

#[derive(Default)]
pub struct RunsView {
    list: List,
}

impl RunsView {
    pub fn draw(&mut self, ui: &mut Ui, app: &App, open: &RunList) {
        let Ui { chrome, theme, .. } = *ui;
        let category = open.category();
        let runs = app.scores().runs_of(&category.name);
        let window = ui.veil();
        let room = centred(window.inset(chrome.em(0.8)), chrome.em(28.0));
        let wanted =
            chrome.em(ALL_BUT_THE_ROWS) + runs.len().max(FEWEST_ROWS) as i32 * chrome.em(ROW);
        let height = wanted.min(room.height);
        let card = Rect { y: room.y + (room.height - height) / 2, height, ..room };
        chrome.card(ui.canvas, card, theme.border);

        let inside = card.inset(chrome.em(0.7));
        let side = Button::height(chrome);
        let title = Rect { width: inside.width - side, height: side, ..inside };
        let words = format!("Best runs: {}", category.title);
        let style = chrome.bold(1.3, theme.text).shrunk_to_fit(&words, title.width);
        ui.canvas.text_in(&words, title, Align::Left, style);
        let cross = Rect { x: title.right(), width: side, ..title };
        ui.button(cross, &Button::new("×", RunsCommand::Back));
        let medals = Rect { y: title.bottom() + chrome.em(0.4), height: chrome.em(2.2), ..inside };
        draw_medals(ui, category.medals, runs.first().map_or(0, |run| run.score), medals);

        let (words, ink) = match open.note() {
            Some(note) => (note, theme.warning),
            None if app.profile().appearance().device.is_touched => ("", theme.muted),
            None if runs.is_empty() => ("Esc close", theme.muted),
            None => ("↑↓ choose · Enter watch · Esc close", theme.muted),
        };
        let style = chrome.regular(0.8, ink);
        let height = style.wrap(words, inside.width).len().clamp(1, 4) as i32 * style.line_height();
        let foot = Rect { y: inside.bottom() - height, height, ..inside };
        ui.canvas.paragraph(words, foot, Align::Centre, style);

        let top = medals.bottom() + chrome.em(0.6);
        let body = Rect::from_edges(inside.x, top, inside.right(), foot.y - chrome.em(0.3));
        if runs.is_empty() {
            let style = chrome.regular(1.0, theme.muted);
            return ui.canvas.text_in("No runs yet. Score a point!", body, Align::Centre, style);
        }
        let rows = Rows {
            count: runs.len(),
            chosen: Some(open.chosen().min(runs.len() - 1)),
            height: &|_, _| chrome.em(ROW),
            draw: &|ui, index, place| {
                let run = &runs[index];
                let is_latest = run.id.is_some() && run.id.as_deref() == app.scores().latest_run();
                draw_run(ui, index, run, category.medals.won_by(run.score), is_latest, place);
            },
        };
        self.list.draw(ui, body, rows);
    }
}

/// Each medal with the score that wins it, lit if the `best` has.
fn draw_medals(ui: &mut Ui, medals: Medals, best: i64, area: Rect) {
    let Ui { ref mut canvas, chrome, theme, .. } = *ui;
    canvas.fill_rounded(area, chrome.em(0.45), theme.background);
    let (side, gap, pitch) = (chrome.em(1.5), chrome.em(0.4), area.width / 3);
    let named = |medal: Medal| format!("{} {}", medal.name(), medals.score_for(medal));
    let fits = |medal| side + gap + chrome.regular(0.9, theme.text).width(&named(medal)) <= pitch;
    let has_room_for_names = Medal::ALL.into_iter().all(fits);
    for (index, medal) in (0..).zip(Medal::ALL) {
        let needed = medals.score_for(medal);
        let style = chrome.regular(0.9, if best >= needed { theme.text } else { theme.muted });
        let words = if has_room_for_names { named(medal) } else { needed.to_string() };
        let third = Rect { x: area.x + index * pitch, width: pitch, ..area };
        let place = centred(third, side + gap + style.width(&words));
        let disc = Rect { width: side, ..place };
        match best >= needed {
            true => draw_medal(canvas, medal, disc),
            false => draw_unwon_medal(canvas, medal, disc, theme),
        }
        let rest = Rect::from_edges(disc.right() + gap, place.y, place.right(), place.bottom());
        canvas.text_in(&words, rest, Align::Left, style);
    }
}

fn draw_run(
    ui: &mut Ui,
    index: usize,
    run: &BestRun,
    medal: Option<Medal>,
    is_latest: bool,
    place: Rect,
) {
    let Ui { chrome, theme, .. } = *ui;
    ui.regions.click(place, RunsCommand::Watch(index).into());
    let row = place.inset(chrome.em(0.3));
    let mut x = row.x;
    let mut column = |ems| {
        let part = Rect { x, width: chrome.em(ems), ..row };
        x = part.right() + chrome.em(0.5);
        part
    };
    let plain = chrome.regular(0.9, theme.muted);
    ui.canvas.text_in(&(index + 1).to_string(), column(1.4), Align::Right, plain);
    let disc = column(1.6);
    if let Some(medal) = medal {
        draw_medal(ui.canvas, medal, disc);
    }
    let (score, room) = (run.score.to_string(), column(3.4));
    let strong = chrome.bold(1.15, theme.text).shrunk_to_fit(&score, room.width);
    ui.canvas.text_in(&score, room, Align::Left, strong);

    let width = chrome.em(7.0).min(row.width / 4);
    let end = Rect { x: row.right() - width, width, ..row };
    let (when, style) = match &run.date {
        _ if is_latest => ("This game".to_owned(), chrome.bold(0.9, theme.accent)),
        Some(date) => (date_in_words(date).unwrap_or(date.clone()), plain),
        None => ("Earlier best".to_owned(), plain),
    };
    ui.canvas.text_in(&when, Rect::from_edges(x, row.y, end.x, row.bottom()), Align::Left, style);
    if run.recording().is_some() {
        let watch = Button::new("Watch", RunsCommand::Watch(index));
        ui.button(end, &Button { icon: Some(Icon::Play), ..watch });
    } else {
        ui.canvas.text_in("No recording", end, Align::Centre, chrome.regular(0.8, theme.muted));
    }
}

/// Such as "9 Mar 2027" for "2027-03-09".
fn date_in_words(date: &str) -> Option<String> {
    let mut parts = date.split('-').map(|part| part.parse::<usize>().ok());
    let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
    Some(format!("{day} {} {year}", MONTHS.get(month.checked_sub(1)?)?))
}

#[test]
fn a_date_is_put_in_words_if_it_is_one() {
    assert_eq!(date_in_words("2027-03-09").as_deref(), Some("9 Mar 2027"));
    assert_eq!(["2027-13-01", "2027-00-01", "soon"].map(date_in_words), [None, None, None]);
}
