//! The title, scores and shown values above the board.

use crate::app::Chase;
use crate::project::Medal;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::medal::draw_medal;
use crate::world::{Bar, Colour, SnakeSnapshot, Snapshot, Text};

const MAX_ROWS: usize = 4;
const MAX_CRAMPED_ROWS: usize = 2;
/// How many of a crowd of bots have their scores shown, under a camera.
const LEADERS: usize = 3;

/// A label and its value.
struct Chip {
    /// A snake's colour, and whether it lives.
    dot: Option<(Colour, bool)>,
    label: String,
    value: String,
    /// Before any value: how full a bar is, and its colour.
    meter: Option<(f64, Colour)>,
    width: i32,
    is_pinned: bool,
    /// In place of the dot.
    medal: Option<Medal>,
    is_lit: bool,
}

/// What the header has besides what the snapshot holds.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    /// Labels and values that go beside the score.
    pub pinned: &'a [(String, String)],
    pub chase: Option<Chase>,
    /// What the player's score has won so far.
    pub medal: Option<Medal>,
}

/// Laid out for one width.
pub struct Header {
    title: String,
    /// The first is beside the title, if there is one, and then has every chip or only the best score.
    rows: Vec<Vec<Chip>>,
}

impl Header {
    /// The best score goes beside the title, or failing that wherever it costs a cramped board nothing.
    pub fn new(snapshot: &Snapshot, extras: Extras, width: i32, chrome: &Chrome) -> Self {
        let mut header = Self::of_chips(snapshot, extras, width, chrome);
        let Some(best) = extras.chase.and_then(|chase| Chip::best(chase, width, chrome)) else {
            return header;
        };
        let gap = chrome.em(0.4);
        let title = title_style(chrome).width(&header.title) + gap;
        let has_room = |(number, row): &(usize, &mut Vec<Chip>)| {
            let used: i32 = row.iter().map(|chip| chip.width + gap).sum();
            used + best.width + if *number == 0 { title } else { 0 } <= width
        };
        if let Some((_, row)) = header.rows.iter_mut().enumerate().find(has_room) {
            row.push(best);
        } else if !chrome.is_cramped {
            let others = std::mem::replace(&mut header.rows[0], vec![best]);
            header.rows.extend((!others.is_empty()).then_some(others));
        }
        header
    }

    fn of_chips(snapshot: &Snapshot, extras: Extras, width: i32, chrome: &Chrome) -> Self {
        let title = if snapshot.title.is_empty() { "gridcoil" } else { &snapshot.title }.to_owned();
        let chips = chips(snapshot, extras, width, chrome);
        let gap = chrome.em(0.4);
        let in_one_row: i32 = chips.iter().map(|chip| chip.width + gap).sum();
        if title_style(chrome).width(&title) + gap + in_one_row <= width {
            return Self { title, rows: vec![chips] };
        }
        // In a cramped window the scores take the title's row.
        let (title, mut room, most_rows) = match chrome.is_cramped {
            true => (String::new(), width, MAX_CRAMPED_ROWS),
            false => (title, 0, MAX_ROWS),
        };
        let mut rows = vec![Vec::new()];
        for chip in chips {
            if chip.width > room {
                rows.push(Vec::new());
                room = width;
            }
            room -= chip.width + gap;
            rows.last_mut().expect("there is always a row").push(chip);
        }
        if rows.len() > most_rows {
            let mut hidden: usize = rows.drain(most_rows..).map(|row| row.len()).sum();
            let note = |count: usize| Chip::new(None, "More", count.to_string(), width, chrome);
            let row = &mut rows[if chrome.is_cramped { most_rows - 1 } else { 0 }];
            let used = |row: &[Chip]| row.iter().map(|chip| chip.width + gap).sum::<i32>();
            while used(row) + note(hidden).width > width && row.pop().is_some() {
                hidden += 1;
            }
            row.push(note(hidden));
        }
        Self { title, rows }
    }

    pub fn height(&self, chrome: &Chrome) -> i32 {
        self.rows.len() as i32 * chrome.em(2.2)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        let gap = chrome.em(0.4);
        for (number, chips) in self.rows.iter().enumerate() {
            let y = area.y + number as i32 * chrome.em(2.2);
            let row = Rect { y, height: chrome.em(1.8), ..area };
            let mut x = row.x;
            if number == 0 {
                x = row.right() + gap - chips.iter().map(|chip| chip.width + gap).sum::<i32>();
                let room = Rect { width: x - gap - row.x, ..row };
                canvas.text_in(&self.title, room, Align::Left, title_style(chrome));
            }
            for chip in chips {
                chip.draw(canvas, Rect { x, width: chip.width, ..row }, chrome);
                x += chip.width + gap;
            }
        }
    }
}

fn title_style(chrome: &Chrome) -> Style {
    chrome.bold(1.3, chrome.theme.text)
}

fn chips(
    snapshot: &Snapshot,
    Extras { pinned, medal, .. }: Extras,
    widest: i32,
    chrome: &Chrome,
) -> Vec<Chip> {
    let mut chips = Vec::new();
    let rule_shows_level = snapshot.drawing.shown.iter().any(|(label, _)| &**label == "Level");
    if snapshot.level_count > 1 && !rule_shows_level {
        let level = format!("{}/{}", snapshot.level, snapshot.level_count);
        chips.push(Chip::new(None, "Level", level, widest, chrome));
    }
    let scorers_shown = scorers(snapshot);
    let is_a_snakes = |bar: &&Bar| scorers_shown.iter().any(|snake| snake.name == bar.label);
    let (own_bars, bars): (Vec<_>, Vec<_>) = snapshot.drawing.bars.iter().partition(is_a_snakes);
    chips.extend(bars.into_iter().map(|bar| Chip::bar(bar, widest, chrome)));
    let first_scorer = chips.len();
    for snake in &scorers_shown {
        let label = if snapshot.snakes.len() == 1 { "Score" } else { &snake.name };
        let dot = Some((snake.colour, snake.alive));
        let chip = Chip::new(dot, label, snake.score.to_string(), widest, chrome);
        // Among several snakes the dot says which is which.
        chips.push(Chip { medal: medal.filter(|_| snapshot.snakes.len() == 1), ..chip });
    }
    chips.extend(pinned.iter().map(|(label, value)| Chip::pinned(label, value, widest, chrome)));
    // A bar that has a snake's name goes between that name and its score.
    for (chip, snake) in chips[first_scorer..].iter_mut().zip(scorers_shown) {
        if let Some(bar) = own_bars.iter().find(|bar| bar.label == snake.name) {
            chip.meter = Some((bar.share(), bar.colour));
            chip.width = (chip.width + chrome.em(3.0)).min(widest);
        }
    }
    let shown = in_order_of_need(snapshot).into_iter();
    chips.extend(
        shown.map(|(label, value)| Chip::new(None, label, value.to_string(), widest, chrome)),
    );
    chips
}

/// A board that needs a camera may hold a crowd, whose scores would leave little room for the view.
fn scorers(snapshot: &Snapshot) -> Vec<&SnakeSnapshot> {
    if snapshot.drawing.camera.is_none() || snapshot.snakes.len() <= LEADERS + 1 {
        return snapshot.snakes.iter().collect();
    }
    let (players, mut bots): (Vec<_>, Vec<_>) =
        snapshot.snakes.iter().partition(|snake| snake.keys.is_some());
    bots.sort_by_key(|snake| std::cmp::Reverse(snake.score));
    players.into_iter().chain(bots.into_iter().take(LEADERS)).collect()
}

/// The last are left out of a full header, so what concerns everyone goes before one snake's own.
fn in_order_of_need(snapshot: &Snapshot) -> Vec<&(Text, Text)> {
    let mut shown = Vec::from_iter(&snapshot.drawing.shown);
    let is_about_a_snake =
        |label: &str| snapshot.snakes.iter().any(|snake| label.starts_with(&*snake.name));
    shown.sort_by_key(|(label, _)| snapshot.snakes.len() > 1 && is_about_a_snake(label));
    shown
}

impl Chip {
    fn new(
        dot: Option<(Colour, bool)>,
        label: &str,
        value: String,
        widest: i32,
        chrome: &Chrome,
    ) -> Self {
        let (label_style, value_style) = Self::styles(chrome);
        let label = label_style.ellipsis(label, widest / 2).into_owned();
        let trimmings = chrome.em(if dot.is_some() { 2.7 } else { 1.7 });
        // With room for three digits, a chip keeps its size as its number changes.
        let room = match value.parse::<u64>() {
            Ok(_) => value_style.width(&"0".repeat(value.len().max(3))),
            Err(_) => value_style.width(&value),
        };
        let width = (label_style.width(&label) + room + trimmings).min(widest);
        Self { dot, label, value, meter: None, width, is_pinned: false, medal: None, is_lit: false }
    }

    /// `None` until there is a best score. Passing it leaves the chip's width as it was.
    fn best(chase: Chase, widest: i32, chrome: &Chrome) -> Option<Self> {
        let to_beat = chase.to_beat?;
        let is_lit = chase.counts && chase.score > to_beat;
        let value = if is_lit { chase.score } else { to_beat };
        let passed = Self::new(None, "New best", value.to_string(), widest, chrome);
        let label = if is_lit { passed.label.clone() } else { "Best".to_owned() };
        Some(Self { label, is_lit, ..passed })
    }

    fn bar(bar: &Bar, widest: i32, chrome: &Chrome) -> Self {
        let chip = Self::new(None, &bar.label, String::new(), widest, chrome);
        let width = (chip.width + chrome.em(6.0)).min(widest);
        Self { meter: Some((bar.share(), bar.colour)), width, ..chip }
    }

    /// Its width goes up in steps, as a pinned value may be a word or a cell that is always changing.
    fn pinned(label: &str, value: &str, widest: i32, chrome: &Chrome) -> Self {
        let chip = Self::new(None, label, value.to_owned(), widest, chrome);
        let step = if value.parse::<u64>().is_ok() { 1 } else { chrome.em(2.0).max(1) };
        let width = ((chip.width + step - 1) / step * step).min(widest);
        Self { width, is_pinned: true, ..chip }
    }

    fn styles(chrome: &Chrome) -> (Style, Style) {
        (chrome.regular(0.85, chrome.theme.muted), chrome.bold(1.0, chrome.theme.text))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        let (mut label_style, mut value_style) = Self::styles(chrome);
        let mut ground = chrome.theme.panel;
        if self.is_lit {
            ground = chrome.theme.warning;
            label_style.colour = chrome.theme.on_accent;
            value_style.colour = chrome.theme.on_accent;
        }
        canvas.fill_rounded(area, area.height / 2, ground);
        if self.is_pinned {
            canvas.outline(area, area.height / 2, chrome.em(0.07).max(1), chrome.theme.accent);
        }
        let mut x = area.x + chrome.em(0.7);
        let right = area.right() - chrome.em(0.7);
        if let Some(medal) = self.medal {
            draw_medal(
                canvas,
                medal,
                Rect { x: x - chrome.em(0.45), width: chrome.em(1.25), ..area },
            );
            x += chrome.em(1.0);
        } else if let Some((colour, is_alive)) = self.dot {
            let radius = chrome.em(0.33) as f32;
            let centre = (x as f32 + radius, area.centre().1);
            canvas.circle(centre, radius, chrome.theme.legible(colour));
            if !is_alive {
                canvas.circle(centre, radius * 0.65, chrome.theme.panel);
            }
            x += chrome.em(1.0);
        }
        let from = |x| Rect::from_edges(x, area.y, right, area.bottom());
        canvas.text_in(&self.label, from(x), Align::Left, label_style);
        x += label_style.width(&self.label) + chrome.em(0.2);
        canvas.text_in(&self.value, from(x), Align::Right, value_style);
        if let Some((share, colour)) = self.meter {
            let height = chrome.em(0.6);
            let whole =
                Rect { y: area.y + (area.height - height) / 2, height, ..from(x + chrome.em(0.2)) };
            let digits = value_style.width(&"0".repeat(self.value.len().max(2))) + chrome.em(0.5);
            let taken = if self.value.is_empty() { 0 } else { digits };
            let whole = Rect { width: (whole.width - taken).max(0), ..whole };
            let full = Rect { width: (f64::from(whole.width) * share).ceil() as i32, ..whole };
            canvas.fill_rounded(whole, height / 2, chrome.theme.background);
            canvas.fill_rounded(full, height / 2, chrome.theme.legible(colour));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::TestApp;

    #[test]
    fn a_bar_with_a_snakes_name_shares_that_snakes_chip() {
        let app = TestApp::launch(&["survival"], &[], false).unwrap();
        let chrome = Chrome::for_window(Rect::new(0, 0, 640, 720), Default::default());
        let chips = chips(app.snapshot(), Default::default(), 600, &chrome);
        assert_eq!(chips.len(), 4);
        assert!(chips.iter().all(|chip| chip.meter.is_some() && chip.value == "0"));
    }

    #[test]
    fn a_question_is_not_crowded_out_by_the_tallies_of_four_snakes() {
        let app = TestApp::launch(&["survival", "tally", "times_tables"], &[], false).unwrap();
        let labels = Vec::from_iter(in_order_of_need(app.snapshot()).iter().map(|it| &*it.0));
        assert!(labels.len() == 5 && labels[1..].iter().all(|it| it.ends_with(" ate")));
    }
}
