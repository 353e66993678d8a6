//! The errors and warnings to show, each with what it means for the game.

use crate::app::{App, Command};
use crate::timeline::Outcome;
use crate::view::widgets::diagnostics::ShownDiagnostic;

/// The most pressing first.
pub fn of_app(app: &App) -> Vec<ShownDiagnostic<'_>> {
    let load_error = app.live().load_error().map(|diagnostic| {
        let outcome = match app.session() {
            Some(_) => "The game keeps the rules it had until this is mended and saved.",
            None => "Mend this and save, and the game will appear.",
        };
        ShownDiagnostic { diagnostic, outcome: Some(outcome.to_owned()) }
    });
    let error = app.session().and_then(|session| {
        let outcome = format!(
            "The game is safe at tick {}. Mend this and save, then press {}.",
            session.timeline().last_tick(),
            app.profile().bindings().label(Command::GoOn)
        );
        Some(ShownDiagnostic { diagnostic: session.error()?, outcome: Some(outcome) })
    });
    let what_if = app.session().and_then(|session| match session.what_if()?.outcome.as_ref()? {
        Outcome::Failed { tick, error } => {
            let outcome = format!("The new rules would fail at tick {tick}. Mend this and save.");
            Some(ShownDiagnostic { diagnostic: error, outcome: Some(outcome) })
        }
        _ => None,
    });
    let warnings = app
        .live()
        .warnings()
        .iter()
        .map(|diagnostic| ShownDiagnostic { diagnostic, outcome: None });
    load_error.into_iter().chain(error).chain(what_if).chain(warnings).collect()
}
