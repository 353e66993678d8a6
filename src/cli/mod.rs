//! The commands.

mod arena;
mod arguments;
mod check;
mod dropped;
mod edit;
mod launch;
mod list;
mod mark;
mod new;
mod output;
mod play;
mod replay;
mod report;
mod results;
mod run;
mod sheet;
mod state;
mod test;

use std::ffi::OsString;
use std::io::{ErrorKind, Write, stdin, stdout};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::host;
use crate::script::{Diagnostic, Fault};
use arguments::{Arguments, Command};

/// A rule, level or test is at fault.
const FAULT: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let Err(error) = obey() else { return ExitCode::SUCCESS };
    let status = report_error(&error);
    if host::closes_with_us() {
        report::to_stderr(["Press Enter to close this window."]);
        stdin().read_line(&mut String::new()).ok();
    }
    ExitCode::from(status)
}

fn obey() -> anyhow::Result<()> {
    let is_command =
        |word: &OsString| word == "help" || Arguments::command().find_subcommand(word).is_some();
    let line = dropped::with_a_command(std::env::args_os().collect(), is_command)?;
    Arguments::parse_from(line).command.map_or_else(play::menu, carry_out)
}

fn carry_out(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Play { game, window } => play::play(&game, &window),
        Command::Run(arguments) => run::run(&arguments),
        Command::Replay(arguments) => replay::replay(&arguments),
        Command::Check { files } => check::check(&files),
        Command::Test { files, record } => test::test(&files, record.as_deref()),
        Command::Mark(arguments) => mark::mark(&arguments),
        Command::Arena(arguments) => arena::arena(&arguments),
        Command::New(arguments) => new::new(&arguments),
        Command::Edit { level, rules, window } => edit::edit(&level, rules, &window),
        Command::List => list::list(),
        Command::Notices => Ok(stdout().write_all(include_bytes!("../../docs/notices.md"))?),
        Command::Completions { shell } => {
            // Gathered first, since clap panics if its output is closed.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "gridcoil", &mut script);
            Ok(stdout().write_all(&script)?)
        }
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
