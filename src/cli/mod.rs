//! The commands.

mod arguments;
mod check;
mod launch;
mod list;
mod output;
mod play;
mod replay;
mod report;
mod run;
mod test;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use crate::script::{Diagnostic, Fault};
use arguments::{Arguments, Command};

/// A rule, level or test is at fault.
const FAULT: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let done = Arguments::parse().command.map_or_else(play::menu, carry_out);
    done.map_or_else(|error| ExitCode::from(report_error(&error)), |()| ExitCode::SUCCESS)
}

fn carry_out(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Play { game, window } => launch::play(&game, &window),
        Command::Run(arguments) => run::run(&arguments),
        Command::Replay(arguments) => replay::replay(&arguments),
        Command::Check { files } => check::check(&files),
        Command::Test { files } => test::test(&files),
        Command::List => list::list(),
    }
}

/// Prints an error, and gives the exit status for it.
fn report_error(error: &anyhow::Error) -> u8 {
    // Whoever was reading our output, such as `head`, has seen enough.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return 0;
    }
    let diagnostic =
        error.downcast_ref::<Fault>().map(|fault| &**fault).or(error.downcast_ref::<Diagnostic>());
    report::to_stderr([
        diagnostic.map_or_else(|| format!("error: {error:#}"), Diagnostic::to_string)
    ]);
    if diagnostic.is_some_and(|diagnostic| diagnostic.is_usage) { WRONG_USAGE } else { FAULT }
}
