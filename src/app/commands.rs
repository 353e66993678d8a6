//! What a person can ask of the app, and which keys ask for it.

use super::rebinding::{ChosenKeys, usual_keys};
use super::{
    DialogCommand, EditorCommand, Export, Keystroke, MenuCommand, PanelCommand, Phase, Restyle,
    Rewind,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// As `GoOn`, but after the end it plays a new game.
    Start,
    /// Ends the game in progress, and leaves a new one waiting.
    Stop,
    Pause,
    /// Starts the game, or goes on with it.
    GoOn,
    NewGame,
    Menu(MenuCommand),
    Editor(EditorCommand),
    Rewind(Rewind),
    Panel(PanelCommand),
    /// Opens the console, or closes it.
    Console,
    /// Back to the rules before the last save, or forward again.
    OtherVersion,
    Restyle(Restyle),
    /// Opens the settings screen, over whatever is showing.
    Settings,
    /// Opens the list of keys, likewise.
    Help,
    Dialog(DialogCommand),
    Mute,
    Export(Export),
}

impl Command {
    /// Whether it makes sense while the menu or the editor hides the game.
    pub(super) fn needs_no_game(&self) -> bool {
        matches!(
            self,
            Self::Restyle(_)
                | Self::Settings
                | Self::Help
                | Self::Mute
                | Self::Export(Export::Png | Export::Film)
        )
    }
}

/// When a binding holds. At other times its key is free for another command, or for the rules.
#[derive(Clone, Copy, Debug)]
enum When {
    Always,
    Playing,
    Stopped,
    Over,
    /// Stopped or over, with no arrow key awaited.
    Still,
}

impl When {
    fn includes(self, phase: Option<Phase>) -> bool {
        match self {
            Self::Always => true,
            Self::Playing => phase == Some(Phase::Playing),
            Self::Stopped => !matches!(phase, None | Some(Phase::Playing | Phase::Over)),
            Self::Still => {
                !matches!(phase, None | Some(Phase::Playing | Phase::Ready | Phase::Waiting))
            }
            Self::Over => phase == Some(Phase::Over),
        }
    }
}

/// Letters depend on the keyboard's layout, so every command has a key that is not one.
const USUAL: &[(&str, When, Command)] = &[
    ("space", When::Playing, Command::Pause),
    ("space", When::Stopped, Command::GoOn),
    ("enter", When::Stopped, Command::GoOn),
    ("tab", When::Always, Command::Panel(PanelCommand::OpenOrClose)),
    ("f12", When::Always, Command::Panel(PanelCommand::Focus)),
    ("escape", When::Always, Command::Menu(MenuCommand::Open)),
    ("n", When::Always, Command::NewGame),
    ("f2", When::Always, Command::NewGame),
    ("enter", When::Over, Command::NewGame),
    ("left", When::Still, Command::Rewind(Rewind::Back)),
    ("right", When::Still, Command::Rewind(Rewind::Forward)),
    ("pageup", When::Always, Command::Rewind(Rewind::PreviousMark)),
    ("pagedown", When::Always, Command::Rewind(Rewind::NextMark)),
    ("home", When::Always, Command::Rewind(Rewind::To(0))),
    ("end", When::Always, Command::Rewind(Rewind::ToEnd)),
    ("f8", When::Always, Command::Rewind(Rewind::SlowMotion)),
    ("f3", When::Always, Command::Console),
    ("f4", When::Always, Command::OtherVersion),
    ("f5", When::Always, Command::Export(Export::Recording)),
    ("f6", When::Always, Command::Export(Export::Png)),
    ("f7", When::Always, Command::Export(Export::Film)),
    ("f1", When::Always, Command::Help),
    ("m", When::Always, Command::Mute),
    ("minus", When::Always, Command::Mute),
    ("f9", When::Always, Command::Restyle(Restyle::SmallerText)),
    ("f10", When::Always, Command::Restyle(Restyle::LargerText)),
    ("f11", When::Always, Command::Restyle(Restyle::Projector)),
];

pub struct Bindings {
    usual: Vec<(Keystroke, When, Command)>,
    pub(super) chosen: ChosenKeys,
}

impl Default for Bindings {
    fn default() -> Self {
        let bind = |(name, when, command)| Some((Keystroke::named(name)?, when, command));
        Self { usual: USUAL.iter().cloned().filter_map(bind).collect(), chosen: usual_keys() }
    }
}

impl Bindings {
    pub(super) fn command(&self, pressed: Keystroke, phase: Option<Phase>) -> Option<Command> {
        let mut holding = self.usual.iter().filter(|(_, when, _)| when.includes(phase));
        let found = holding.find(|(key, ..)| self.in_place_of(*key) == pressed);
        found.map(|(.., command)| command.clone())
    }

    /// The name of the key to suggest for `command`.
    pub fn label(&self, command: Command) -> String {
        let found = self.all().find(|(_, bound)| **bound == command);
        found.map(|(key, _)| key.label()).unwrap_or_default()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (Keystroke, &Command)> {
        self.usual.iter().map(|(key, _, command)| (self.in_place_of(*key), command))
    }

    /// Whether `key` has a command that cannot be given another.
    pub(super) fn is_fixed(&self, key: Keystroke) -> bool {
        self.usual.iter().any(|(bound, ..)| *bound == key) && !usual_keys().contains(&key)
    }
}
