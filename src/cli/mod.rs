//! The commands.

mod arguments;
mod commands;
mod dropped;
mod launch;
mod output;

use std::backtrace::{Backtrace, BacktraceStatus};
use std::ffi::OsString;
use std::io::stdin;
use std::panic::{self, PanicHookInfo};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::host::{shutdown, terminal};
use crate::project::{Diagnostic, Error};
use arguments::{Arguments, CliCommand};
use commands::{arena, check, edit, list, mark, new, play, replay, run, test};

/// A rule, level or test has a mistake.
const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    crate::script::give_clock(crate::host::PROCESSOR_CLOCK);
    panic::set_hook(Box::new(report_panic));
    let failure = run_command_line().and_then(|()| terminal::check_stdout()).err();
    let status = failure.as_ref().map_or(0, report_error);
    shutdown::exit_if_requested();
    if failure.is_some() && terminal::closes_with_us() {
        terminal::report(["Press Enter to close this window."]);
        stdin().read_line(&mut String::new()).ok();
    }
    ExitCode::from(status)
}

fn run_command_line() -> anyhow::Result<()> {
    let is_command =
        |word: &OsString| word == "help" || Arguments::command().find_subcommand(word).is_some();
    let line = dropped::with_a_pupils_copy(std::env::args_os().collect(), is_command)?;
    let line = dropped::with_a_command(line, is_command)?;
    match Arguments::try_parse_from(line) {
        Ok(arguments) => arguments.command.map_or_else(play::menu, run_command),
        // It quotes the command line, so clap must not print it.
        Err(usage_error) if usage_error.use_stderr() => Err(usage_error.into()),
        Err(help) => help.exit(),
    }
}

fn run_command(command: CliCommand) -> anyhow::Result<()> {
    match command {
        CliCommand::Play { game, window } => play::play(&game, &window),
        CliCommand::Run(arguments) => run::run(&arguments),
        CliCommand::Replay(arguments) => replay::replay(&arguments),
        CliCommand::Check { files } => check::check(&files),
        CliCommand::Test { files, record } => test::test(&files, record.as_deref()),
        CliCommand::Mark(arguments) => mark::mark(&arguments),
        CliCommand::Arena(arguments) => arena::arena(&arguments),
        CliCommand::New(arguments) => new::new(&arguments),
        CliCommand::Edit { level, rules, window } => edit::edit(&level, rules, &window),
        CliCommand::List => {
            list::list();
            Ok(())
        }
        CliCommand::Notices => {
            include_str!("../../docs/notices.md").lines().for_each(terminal::print_line);
            Ok(())
        }
        CliCommand::Completions { shell } => {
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
    if let Some(usage_error) = error.downcast_ref::<clap::Error>() {
        terminal::report([usage_error.to_string().trim_end()]);
        return WRONG_USAGE;
    }
    let boxed = error
        .downcast_ref::<Error>()
        .or(error.downcast_ref().map(|it: &crate::library::Error| &it.0));
    let diagnostic = boxed.map(|error| &**error).or(error.downcast_ref::<Diagnostic>());
    terminal::report([
        diagnostic.map_or_else(|| format!("error: {error:#}"), Diagnostic::to_string)
    ]);
    if diagnostic.is_some_and(|diagnostic| diagnostic.is_usage) { WRONG_USAGE } else { FAILED }
}
