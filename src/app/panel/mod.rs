//! The lesson panel: which page of it shows, and what it can be asked to do.

mod changes;
mod keys;
mod rows;
mod scale;
mod values;

use std::rc::Rc;
use std::time::Duration;

pub use rows::Row;
pub use scale::Scale;
pub use values::describe_cell;

use super::{App, Game};
use crate::project::{Recipe, SeedAndDate, SettingValue};
use crate::world::Snapshot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Rules,
    /// The built-in rules and bots that are not in the game.
    Add,
    Values,
    Log,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Rules, Self::Add, Self::Values, Self::Log];

    pub fn title(self) -> &'static str {
        ["Rules", "Add", "Values", "Log"][self as usize]
    }
}

/// A setting is named as `RULE.NAME`.
#[derive(Clone, Debug, PartialEq)]
pub enum PanelCommand {
    OpenOrClose,
    /// Gives the keyboard to the panel, or back to the game.
    Focus,
    Show(Page),
    /// The view has scrolled, and only needs drawing again.
    Scrolled,
    SwitchRule(String),
    SwitchAutopilot,
    Add(String),
    Set(String, SettingValue),
    /// Takes away a setting's slider value.
    Reset(String),
    /// Begins typing a setting's value.
    Type(String),
}

#[derive(Default)]
pub struct Panel {
    pub is_open: bool,
    /// Whether the arrow keys work the panel, and not the snake or the timeline.
    pub has_focus: bool,
    pub page: Page,
    /// The row that the keys act on.
    pub chosen: usize,
    /// A setting, and what has been typed for it so far.
    pub typing: Option<(String, String)>,
    /// A change that is waiting for its turn.
    wanted: Option<Recipe>,
    /// How long until a slider may next be applied.
    rest: Duration,
    /// The snapshot last seen, and the game that it came from.
    seen: Option<(Rc<Snapshot>, SeedAndDate)>,
    /// The tick shown, as it was before an edit.
    unedited: Option<Rc<Snapshot>>,
}

impl Panel {
    fn lose_focus(&mut self) {
        (self.has_focus, self.typing) = (false, None);
    }

    /// Notices an edit of any sort, as a second snapshot of the same tick.
    fn watch(&mut self, game: &Game) {
        let snapshot = game.snapshot();
        if self.seen.as_ref().is_none_or(|(seen, _)| !Rc::ptr_eq(seen, snapshot)) {
            let seen = self.seen.replace((snapshot.clone(), game.seed_and_date().clone()));
            let same_tick =
                seen.filter(|(seen, of)| seen.tick == snapshot.tick && of == game.seed_and_date());
            self.unedited = same_tick.map(|(seen, _)| seen);
        }
    }
}

impl App {
    pub fn panel(&self) -> &Panel {
        &self.panel
    }

    pub(super) fn panel_command(&mut self, command: PanelCommand) {
        if self.game.is_none() {
            return;
        }
        let panel = &mut self.panel;
        if command != PanelCommand::Scrolled {
            panel.typing = None;
        }
        match command {
            PanelCommand::OpenOrClose => (panel.is_open, panel.has_focus) = (!panel.is_open, false),
            PanelCommand::Focus if panel.has_focus => panel.lose_focus(),
            PanelCommand::Focus => self.focus_panel(),
            PanelCommand::Show(page) => (panel.page, panel.chosen) = (page, 0),
            PanelCommand::Scrolled => {}
            PanelCommand::SwitchRule(name) => self.switch_rule(name),
            PanelCommand::SwitchAutopilot => self.switch_autopilot(),
            PanelCommand::Add(name) => self.add_rule(name),
            PanelCommand::Set(key, value) => self.set(key, value),
            PanelCommand::Reset(key) => self.reset(&key),
            PanelCommand::Type(key) => {
                self.choose(|row| matches!(row, Row::Setting { key: own, .. } if *own == key));
                let text = match self.setting(&key).map(|setting| &setting.value) {
                    Some(SettingValue::Text(text)) => text.clone(),
                    _ => String::new(),
                };
                self.panel.typing = Some((key, text));
                self.focus_panel();
            }
        }
    }

    /// Says whether there is anything new to show.
    pub(super) fn advance_panel(&mut self, elapsed: Duration) -> bool {
        self.panel.rest = self.panel.rest.saturating_sub(elapsed);
        let has_applied = self.panel.rest.is_zero() && self.apply_wanted();
        let Some(game) = &self.game else { return false };
        self.panel.watch(game);
        let gives_way = self.panel.has_focus && game.needs_the_keys();
        if gives_way {
            self.panel.lose_focus();
        }
        has_applied || gives_way
    }

    /// A snake must not run on while its keys are elsewhere.
    fn focus_panel(&mut self) {
        (self.panel.is_open, self.panel.has_focus) = (true, true);
        self.pause_if_steered();
    }

    fn pause_if_steered(&mut self) {
        self.game.iter_mut().filter(|game| game.needs_the_keys()).for_each(Game::pause);
    }

    fn choose(&mut self, is_it: impl Fn(&Row) -> bool) {
        self.panel.chosen = self.panel_rows().iter().position(is_it).unwrap_or(self.panel.chosen);
    }
}
