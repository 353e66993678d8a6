//! The lesson panel: the running rules with their switches and sliders, their values and the log.

mod command;
mod keys;
mod pages;
mod row;
mod scale;
mod values;

use std::rc::Rc;

pub use command::{PanelCommand, PanelPage, Pin};
pub use row::PanelRow;
pub use scale::Scale;
pub use values::describe_cell;

use crate::app::{Command, LiveGame, RecipeChange, Session};
use crate::project::{SeedAndDate, SettingValue};
use crate::world::Snapshot;

#[derive(Default)]
pub struct Panel {
    is_open: bool,
    has_focus: bool,
    page: PanelPage,
    chosen: usize,
    typing: Option<(String, String)>,
    /// The snapshot last seen, and the game that it came from.
    seen: Option<(Rc<Snapshot>, SeedAndDate)>,
    /// The tick shown, as it was before an edit.
    unedited: Option<Rc<Snapshot>>,
    /// The game and the tick of the latest print, when the panel last opened or closed.
    last_print: Option<(u64, u64)>,
    /// In the order in which they were pinned.
    pins: Vec<Pin>,
}

impl Panel {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether the arrow keys work the panel, and not the snake or the timeline.
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn page(&self) -> PanelPage {
        self.page
    }

    /// The row that the keys act on.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// A setting, and what has been typed for it so far.
    pub fn typing(&self) -> Option<&(String, String)> {
        self.typing.as_ref()
    }

    /// The label and the value of each pin, in `snapshot`.
    pub fn pinned(&self, snapshot: &Snapshot) -> Vec<(String, String)> {
        self.pins.iter().map(|pin| values::read_pin(pin, snapshot)).collect()
    }

    pub fn rows(&self, live: &LiveGame) -> Vec<PanelRow> {
        let Some(session) = live.session() else { return Vec::new() };
        match self.page {
            PanelPage::Rules => pages::rule_rows(live, session),
            PanelPage::Add => pages::shelf_rows(session),
            PanelPage::Values => {
                let now = session.snapshot();
                let unedited = self.unedited.as_ref().filter(|old| old.tick == now.tick);
                let previous = now.tick.checked_sub(1);
                let before = previous.and_then(|tick| session.timeline().snapshot_at(tick));
                values::rows(now, unedited.into_iter().chain(before).map(|old| &**old), &self.pins)
            }
            PanelPage::Log => pages::log_rows(session),
        }
    }

    /// Asks for a pause if it takes the keys from someone who is steering.
    pub fn command(&mut self, command: PanelCommand, live: &LiveGame) -> Option<Command> {
        let session = live.session()?;
        self.typing = None;
        match command {
            PanelCommand::OpenOrClose => {
                self.is_open ^= true;
                self.has_focus = false;
                let printed = session.timeline().journal().printed.back();
                let latest = printed.map(|note| (live.game_number(), note.tick));
                let is_new = std::mem::replace(&mut self.last_print, latest) != latest;
                if self.is_open && is_new && latest.is_some() {
                    self.show(PanelPage::Log);
                }
            }
            PanelCommand::Focus => self.has_focus ^= true,
            PanelCommand::Show(page) => {
                self.show(page);
                return None;
            }
            PanelCommand::Pin(pin) => {
                match self.pins.iter().position(|pinned| *pinned == pin) {
                    Some(index) => _ = self.pins.remove(index),
                    None => self.pins.push(pin),
                }
                return None;
            }
            PanelCommand::Type(key) => {
                self.choose(
                    live,
                    |row| matches!(row, PanelRow::Setting { key: own, .. } if *own == key),
                );
                let text = match live.setting(&key).map(|setting| &setting.value) {
                    Some(SettingValue::Text(text)) => text.clone(),
                    _ => String::new(),
                };
                self.typing = Some((key, text));
                self.has_focus = true;
            }
        }
        self.is_open |= self.has_focus;
        (self.has_focus && session.needs_the_keys()).then_some(Command::Pause)
    }

    /// Call this after `change` has been tried. Asks for a pause if it left a person to steer.
    pub fn note_change(&mut self, change: &RecipeChange, live: &LiveGame) -> Option<Command> {
        self.typing = None;
        let name = match change {
            RecipeChange::SwitchAutopilot if live.session()?.needs_the_keys() => {
                return Some(Command::Pause);
            }
            RecipeChange::Add(name) if live.recipe().rules.contains(name) => {
                self.show(PanelPage::Rules);
                name
            }
            // Its row moves, as the rules that it uses come and go above it.
            RecipeChange::SwitchRule(name) => name,
            _ => return None,
        };
        let switch = Command::from(RecipeChange::SwitchRule(name.clone()));
        self.choose(
            live,
            |row| matches!(row, PanelRow::Switch { command, .. } if *command == switch),
        );
        None
    }

    /// Notes any edit, for the values that it changed. Says whether it had to give the keys back
    /// to the game.
    pub fn advance(&mut self, session: &Session) -> bool {
        // A second snapshot of the same tick means that there was an edit.
        let snapshot = session.snapshot();
        if self.seen.as_ref().is_none_or(|(seen, _)| !Rc::ptr_eq(seen, snapshot)) {
            let game = session.seed_and_date();
            let seen = self.seen.replace((snapshot.clone(), game.clone()));
            let same_tick = seen.filter(|(seen, of)| seen.tick == snapshot.tick && of == game);
            self.unedited = same_tick.map(|(seen, _)| seen);
        }
        let gives_way = self.has_focus && session.needs_the_keys();
        if gives_way {
            self.has_focus = false;
            self.typing = None;
        }
        gives_way
    }

    fn show(&mut self, page: PanelPage) {
        self.page = page;
        self.chosen = 0;
    }

    fn choose(&mut self, live: &LiveGame, is_it: impl Fn(&PanelRow) -> bool) {
        self.chosen = self.rows(live).iter().position(is_it).unwrap_or(self.chosen);
    }
}
