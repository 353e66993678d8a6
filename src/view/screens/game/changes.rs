//! The card that shows what a save changed, and the notices of which rules are running.

use crate::app::{ChangedLine, Changes, Command};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::theme::mix;
use crate::view::widgets::{Ui, centred};

const MOST_LINES: usize = 6;
const MOST_VALUES: usize = 3;

/// Takes the top of `area` for the notice, if it is due. Returns its place, and what is left.
pub fn dock_notice(is_due: bool, area: Rect, chrome: &Chrome) -> (Rect, Rect) {
    let [height, taken] = [1.5, 1.8].map(|ems| if is_due { chrome.em(ems) } else { 0 });
    (Rect { height, ..area }, Rect { y: area.y + taken, height: area.height - taken, ..area })
}

/// `key` goes forward again, as does a click.
pub fn draw_notice(ui: &mut Ui, key: &str, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let style = chrome.bold(0.85, theme.on_accent);
    let wordings = [
        format!("The rules before the last save are running. {key} goes forward"),
        format!("Earlier rules running. {key}: forward"),
        format!("Earlier rules ({key})"),
    ];
    let width = |text: &String| style.width(text) + chrome.em(1.0);
    let text = wordings.iter().find(|text| width(text) <= area.width).unwrap_or(&wordings[2]);
    let place = centred(area, width(text));
    ui.canvas.fill_rounded(place, chrome.em(0.45), ui.lit(place, theme.warning));
    ui.canvas.text_in(text, place, Align::Centre, style);
    ui.regions.click(place, Command::OtherVersion);
}

/// Draws within `area`, above the middle third of `board` or if `is_low` below it. Returns the
/// card's place.
pub fn draw(ui: &mut Ui, changes: &Changes, area: Rect, board: Rect, is_low: bool) -> Rect {
    let Ui { ref mut canvas, chrome, theme, .. } = *ui;
    let size = chrome.text(0.85);
    let padding = chrome.em(0.3);
    let (code, bold) = (Style::mono(size, theme.text), Style::bold(size, theme.text));
    let pitch = code.line_height().max(1);
    let foot = board.y + board.height / 3;
    let top = if is_low { board.y } else { area.y };
    let room = ((foot - top - 2 * padding) / pitch).max(0) as usize;

    // As room runs out the heading goes first, and a pair of lines and one value go last.
    let wanted = changes.lines.len().min(MOST_LINES);
    let for_values = room.saturating_sub(wanted.min(2) + 1).clamp(1, MOST_VALUES).min(room);
    let values = &changes.values[..changes.values.len().min(for_values)];
    let has_heading = wanted > 0 && room > values.len() + wanted.min(2);
    let mut lines: Vec<_> = changes.lines.iter().collect();
    let for_lines = wanted.min(room - values.len() - usize::from(has_heading));
    if for_lines < lines.len() {
        trim_both_sides(&mut lines, for_lines);
    }
    let count = (usize::from(has_heading) + lines.len() + values.len()) as i32;
    if count == 0 {
        return Rect::default();
    }

    let heading = heading(changes, lines.len() + values.len());
    let digits = lines.iter().map(|line| line.number.to_string().len()).max().unwrap_or_default();
    let margin = |line: &ChangedLine| {
        format!("{:digits$} {} ", line.number, if line.is_added { '+' } else { '-' })
    };
    let widths = lines.iter().map(|line| code.width(&(margin(line) + &line.text)));
    let widths = widths.chain(values.iter().chain([&heading]).map(|text| bold.width(text)));
    let width = widths.max().unwrap_or_default().min(chrome.em(44.0)) + 4 * padding + 2;
    let height = count * pitch + 2 * padding;
    let y = match board.y + padding {
        _ if is_low => board.bottom() - height,
        inside if inside + height <= foot => inside,
        _ => (board.y - height).max(area.y),
    };
    let card = Rect { y, height, ..centred(area, width) };
    if card.y < board.y {
        // Half a header would only be clutter.
        canvas.fill(Rect { height: board.y - area.y, ..area }, theme.background);
    }
    chrome.card(canvas, card, theme.good);

    let (x, width) = (card.x + 2 * padding, card.width - 4 * padding);
    let mut rows = (0..).map(|row| Rect::new(x, card.y + padding + row * pitch, width, pitch));
    for (text, row) in has_heading.then_some(&heading).into_iter().zip(&mut rows) {
        canvas.text_in(text, row, Align::Left, Style::bold(size, theme.muted));
    }
    let skipped = shared_start(&lines, (width / code.width("0").max(1)) as usize, digits + 3);
    for (line, row) in lines.iter().zip(&mut rows) {
        let colour = if line.is_added { theme.good } else { theme.warning };
        let band = Rect { x: x - padding, width: width + 2 * padding, ..row };
        canvas.fill(band, mix(theme.panel, colour, 0.14));
        let indent = canvas.text(&margin(line), x, row.y, Style::mono(size, colour));
        let dots = (skipped > 0).then_some('…');
        let text: String = dots.into_iter().chain(line.text.chars().skip(skipped)).collect();
        let rest = Rect { x: x + indent, width: width - indent, ..row };
        canvas.text_in(&text, rest, Align::Left, code);
    }
    for (text, row) in values.iter().zip(rows) {
        canvas.text_in(text, row, Align::Left, Style::bold(size, theme.accent));
    }
    card
}

/// Cuts `lines` down to `count`, of which at least half are new ones if there are so many.
fn trim_both_sides(lines: &mut Vec<&ChangedLine>, count: usize) {
    // A line that was replaced says more than one that was only added.
    let first_removal = lines.iter().position(|line| !line.is_added).unwrap_or_default();
    lines.drain(..first_removal.min(lines.len() - count));
    let added = lines.iter().filter(|line| line.is_added).count();
    let mut removals = count - added.min(count.div_ceil(2));
    lines.retain(|line| {
        line.is_added || removals.checked_sub(1).map(|left| removals = left).is_some()
    });
    lines.truncate(count);
}

/// How many characters to leave off the start of lines that would be cut before they differ.
fn shared_start(lines: &[&ChangedLine], columns: usize, margin: usize) -> usize {
    let [first, rest @ ..] = lines else { return 0 };
    let shared = |line: &&ChangedLine| {
        first.text.chars().zip(line.text.chars()).take_while(|(one, other)| one == other).count()
    };
    let room = columns.saturating_sub(margin);
    let longest = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or_default();
    let shared = rest.iter().map(shared).min().unwrap_or_default();
    if longest <= room { 0 } else { shared.saturating_sub(room / 2).min(longest + 2 - room) }
}

fn heading(changes: &Changes, shown: usize) -> String {
    let mut files: Vec<&str> = changes.lines.iter().map(|line| line.file.as_str()).collect();
    files.dedup();
    match changes.lines.len() + changes.values.len() - shown {
        0 => files.join(", "),
        hidden => format!("{} ({hidden} more)", files.join(", ")),
    }
}

/// Says at the top of `area` where the rules are, and gives the room that is left.
pub fn draw_folder(ui: &mut Ui, folder: &str, area: Rect) -> Rect {
    let chrome = ui.chrome;
    let pad = chrome.em(0.4);
    let style = chrome.regular(0.8, chrome.theme.text);
    let text = format!("Edit and save the rules in {folder}");
    let lines = style.wrap(&text, area.width - 2 * pad).len().min(4) as i32;
    let place = Rect { height: lines * style.line_height() + 2 * pad, ..area };
    chrome.card(ui.canvas, place, chrome.theme.accent);
    ui.canvas.paragraph(&text, place.inset(pad), Align::Centre, style);
    Rect::from_edges(area.x, place.bottom() + pad, area.right(), area.bottom())
}
