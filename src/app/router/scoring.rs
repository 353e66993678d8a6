//! Where the game meets its scores: the list of best runs, and going on from the past.

use super::App;
use crate::app::runs::{RunList, RunsCommand};
use crate::app::{Command, Session};

impl App {
    /// `None` while it is closed.
    pub fn run_list(&self) -> Option<&RunList> {
        self.run_list.as_ref()
    }

    pub fn watched_run(&self) -> Option<&Session> {
        self.run_list()?.watched()
    }

    /// A best run that is being watched, or else the live game.
    pub fn shown_session(&self) -> Option<&Session> {
        self.watched_run().or(self.session())
    }

    /// Opens the best runs of the live game, unless it is not one that a person plays for a score.
    pub fn command_for_runs(&self) -> Option<Command> {
        let session = self.session().filter(|it| !it.is_watching() && self.editor.is_none())?;
        let is_played = !session.version().recipe.autopilot;
        (is_played && session.snapshot().people().next().is_some())
            .then(|| RunsCommand::Open(self.scores.category().clone()).into())
    }

    /// Whether the game is only being played, and not taught with, written or studied.
    pub fn is_for_a_player(&self) -> bool {
        let is_at_work = self.workbench.is_some()
            || self.panel.is_open()
            || self.console.is_open()
            || self.profile.appearance().is_projector;
        !is_at_work && self.shown_session().is_some_and(|it| !it.is_watching() && !it.is_edited())
    }

    pub(super) fn route_runs(&mut self, command: RunsCommand) -> Option<Command> {
        match command {
            RunsCommand::Open(category) => {
                let runs = self.scores.runs_of(&category.name);
                let latest = self.scores.latest_run();
                let own =
                    runs.iter().position(|run| latest.is_some() && run.id.as_deref() == latest);
                self.run_list = Some(RunList::open(category, own.unwrap_or(0), &mut self.outbox));
                return Some(Command::Pause);
            }
            RunsCommand::Watch(index) => {
                let list = self.run_list.as_mut()?;
                list.ask_to_watch(
                    index,
                    &self.scores.runs_of(&list.category().name),
                    &mut self.outbox,
                );
            }
            RunsCommand::Back => {
                self.run_list.take_if(|list| !list.stop_watching(&mut self.outbox));
            }
        }
        None
    }

    /// A game that goes on from the past stops counting. So it is counted first with the score
    /// that it had reached, and a player who has one is asked twice.
    pub(super) fn go_on(&mut self) {
        let is_for_a_player = self.is_for_a_player();
        let Some(session) = self.live.session_mut() else { return };
        if session.would_rewrite_the_past() && self.scores.at_stake().is_some() {
            if is_for_a_player && !session.is_warned() {
                return session.warn_of_rewriting();
            }
            self.scores.settle(&self.live, &mut self.outbox);
        }
        if let Some(session) = self.live.session_mut() {
            session.go_on();
        }
    }
}
