//! The commands.

mod arena;
mod arena_sheets;
mod arguments;
mod check;
mod dropped;
mod earlier_results;
mod edit;
mod launch;
mod list;
mod mark;
mod new;
mod output;
mod play;
mod replay;
mod results;
mod run;
mod sheet;
mod state;
mod test;

use std::backtrace::{Backtrace, BacktraceStatus};
use std::ffi::OsString;
use std::io::stdin;
use std::panic::{self, PanicHookInfo};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::host::{shutdown, terminal};
use crate::project::{Diagnostic, Error};
use arguments::{Arguments, Command};

/// A rule, level or test is at error.
const FAULT: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    crate::script::give_clock(crate::host::PROCESSOR_CLOCK);
    panic::set_hook(Box::new(report_panic));
    let failure = obey().and_then(|()| terminal::check_stdout()).err();
    let status = failure.as_ref().map_or(0, report_error);
    shutdown::exit_if_requested();
    if failure.is_some() && terminal::closes_with_us() {
        terminal::report(["Press Enter to close this window."]);
        stdin().read_line(&mut String::new()).ok();
    }
    ExitCode::from(status)
}

fn obey() -> anyhow::Result<()> {
    let is_command =
        |word: &OsString| word == "help" || Arguments::command().find_subcommand(word).is_some();
    let line = dropped::with_a_command(std::env::args_os().collect(), is_command)?;
    match Arguments::try_parse_from(line) {
        Ok(arguments) => arguments.command.map_or_else(play::menu, carry_out),
        // It quotes the command line, so clap must not print it.
        Err(mistake) if mistake.use_stderr() => Err(mistake.into()),
        Err(help) => help.exit(),
    }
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
        Command::List => {
            list::list();
            Ok(())
        }
        Command::Notices => {
            include_str!("../../docs/notices.md").lines().for_each(terminal::print_line);
            Ok(())
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "gridcoil", &mut script);
            terminal::print(String::from_utf8(script)?);
            Ok(())
        }
    }
}

/// In place of Rust's own report, since a panic's message may quote a rule's text.
fn report_panic(panic: &PanicHookInfo) {
    terminal::report([format!("gridcoil {panic}")]);
    let backtrace = Backtrace::capture();
    terminal::report((backtrace.status() == BacktraceStatus::Captured).then_some(backtrace));
}

/// Prints an error, and gives the exit status for it.
fn report_error(error: &anyhow::Error) -> u8 {
    if let Some(mistake) = error.downcast_ref::<clap::Error>() {
        terminal::report([mistake.to_string().trim_end()]);
        return WRONG_USAGE;
    }
    let diagnostic =
        error.downcast_ref::<Error>().map(|error| &**error).or(error.downcast_ref::<Diagnostic>());
    terminal::report([
        diagnostic.map_or_else(|| format!("error: {error:#}"), Diagnostic::to_string)
    ]);
    if diagnostic.is_some_and(|diagnostic| diagnostic.is_usage) { WRONG_USAGE } else { FAULT }
}
