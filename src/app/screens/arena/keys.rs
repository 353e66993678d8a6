//! The tournament by keys.

use super::{Arena, ArenaCommand};
use crate::app::{Command, KeyPress, Response, Session};

impl Arena {
    /// There is a `session` while a match is watched.
    pub fn press(&self, press: KeyPress, session: Option<&Session>) -> Response {
        if let Some(session) = session {
            return Self::press_in_match(press, session);
        }
        let command = match press.key.name().as_str() {
            "right" => ArenaCommand::Skip,
            "left" => ArenaCommand::Back,
            _ if press.is_repeat => return Response::Ignored,
            "enter" | "space" if self.next_match().is_some() => ArenaCommand::Watch,
            "enter" | "space" | "down" => ArenaCommand::Turn(1),
            "up" => ArenaCommand::Turn(-1),
            "pagedown" => ArenaCommand::SkipRound,
            "end" => ArenaCommand::SkipToEnd,
            "home" => ArenaCommand::Restart,
            _ => return Response::Ignored,
        };
        Response::Used(Some(command.into()))
    }

    /// Enter goes on from the end card. The other keys are those of any recording.
    fn press_in_match(press: KeyPress, session: &Session) -> Response {
        match press.key.name() == "enter" && !press.is_repeat && !session.timeline().is_rewound() {
            true => Response::Used(Some(ArenaCommand::Leave.into())),
            false => Response::Ignored,
        }
    }

    /// A tournament has no menu and no new game, so each way out of a match leads to the standings.
    pub fn redirect(command: Command) -> Command {
        match command {
            Command::OpenMenu | Command::NewGame | Command::Stop => ArenaCommand::Leave.into(),
            other => other,
        }
    }
}
