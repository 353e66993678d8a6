//! What a player has in the timeline's place: the way to each medal, and a way into the past.

use crate::app::{App, Command, Phase, Rewind, Session};
use crate::project::{Medal, Medals};
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::theme::mix;
use crate::view::widgets::medal::{draw_medal, draw_unwon_medal, metal};
use crate::view::widgets::{Button, Ui, centred};

pub struct MedalTrack {
    /// `None` unless one person plays for a score that counts.
    progress: Option<(i64, Medals)>,
    /// These two are for a game that is standing still.
    rewind: Option<Button>,
    runs: Option<Button>,
}

impl MedalTrack {
    pub fn new(app: &App, session: &Session) -> Self {
        let chase = app.scores().chase(session).filter(|chase| chase.counts);
        let is_still = session.phase() != Phase::Playing && !session.is_on_hold();
        let can_rewind = is_still && session.timeline().last_tick() > 0;
        let runs = app.command_for_runs().filter(|_| is_still);
        Self {
            progress: chase.map(|chase| (chase.score, session.version().medals)),
            rewind: can_rewind.then(|| Button::new("Rewind", Command::Rewind(Rewind::By(-1)))),
            runs: runs.map(|command| Button::new("Best runs", command)),
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let chrome = ui.chrome;
        // The buttons' room is always kept, so that the medals stay where they are.
        let width = chrome.em(5.6).min(area.width / 4);
        for (button, x) in [(&self.rewind, area.x), (&self.runs, area.right() - width)] {
            if let Some(button) = button {
                ui.button(Rect { x, width, ..area }, button);
            }
        }
        let track = centred(area, (area.width - 2 * width - chrome.em(1.0)).min(chrome.em(24.0)));
        if let Some((score, medals)) = self.progress {
            let pitch = track.width / 3;
            for (index, medal) in (0..).zip(Medal::ALL) {
                let stretch = Rect { x: track.x + index * pitch, width: pitch, ..track };
                draw_stretch(ui, score, medals, medal, stretch);
            }
        }
    }
}

/// A rail that fills on the way to `medal`, the medal, and the score that wins it.
fn draw_stretch(ui: &mut Ui, score: i64, medals: Medals, medal: Medal, area: Rect) {
    let Ui { ref mut canvas, chrome, theme, .. } = *ui;
    let needed = medals.score_for(medal);
    let is_next = medals.next_after(score) == Some(medal);
    let style =
        if is_next { chrome.bold(0.8, theme.text) } else { chrome.regular(0.8, theme.muted) };
    let words = needed.to_string();
    let gap = chrome.em(0.25);
    let width = chrome.bold(0.8, theme.text).width(&words);
    let number = Rect { x: area.right() - width - gap, width, ..area };
    let side = chrome.em(1.3);
    let disc = Rect { x: number.x - gap - side, width: side, ..area };
    if disc.x < area.x {
        return;
    }
    canvas.text_in(&words, number, Align::Left, style);
    match score >= needed {
        true => draw_medal(canvas, medal, disc),
        false => draw_unwon_medal(canvas, medal, disc, theme),
    }

    let height = chrome.em(0.3).max(2);
    let y = area.y + (area.height - height) / 2;
    let rail = Rect::from_edges(area.x + gap, y, disc.x - gap, y + height);
    let from = medals.won_by(needed - 1).map_or(0, |lower| medals.score_for(lower));
    let share = (score.clamp(from, needed) - from) as f64 / (needed - from) as f64;
    canvas.fill_rounded(rail, height, mix(theme.raised, theme.border, 0.4));
    let full = Rect { width: (f64::from(rail.width) * share) as i32, ..rail };
    canvas.fill_rounded(full, height, theme.legible(metal(medal)));
}
