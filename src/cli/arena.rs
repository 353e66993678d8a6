//! `gridcoil arena`: a tournament between bots.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::{ArenaArguments, GameArguments};
use super::sheet::{Sheet, Value};
use super::{launch, report, results};
use crate::host::{self, Disk, RANKING};
use crate::script::built_in::Shelf;
use crate::script::{Diagnostic, Fault, choices, paths};
use crate::timeline::{Bout, Contestant, Finish, Tally, Tournament};

pub fn arena(arguments: &ArenaArguments) -> anyhow::Result<()> {
    let tournament = tournament(arguments)?;
    let (seatings, out) =
        (tournament.seatings(), results::folder(arguments.out.as_deref(), "arena", RANKING)?);
    let name = |place: usize| tournament.contestants[place].name.as_str();
    let play = |place: usize, seating: &_| {
        let (bout, recording) = tournament.play(seating, Rc::new(Disk))?;
        let title: Vec<&str> = bout.seats.iter().map(|seat| name(seat.contestant)).collect();
        Ok((bout, results::keep(&recording, &out, place + 1, &title.join(" "))?))
    };
    let played = host::on_all_cores(&seatings, play, report::progress(seatings.len(), "games"))?;
    let (bouts, recordings): (Vec<Bout>, Vec<PathBuf>) = played.into_iter().unzip();

    let tallies = tournament.ranking(&bouts);
    let ranking = ranking(&tournament, &tallies, &recordings);
    host::write_atomically(&out.join(RANKING), &ranking.to_csv()?)?;
    host::write_atomically(
        &out.join("games.csv"),
        &games(&tournament, &bouts, &recordings).to_csv()?,
    )?;
    for tally in &tallies {
        let seats = bouts.iter().flat_map(|bout| &bout.seats);
        let first = seats.filter(|seat| seat.contestant == tally.contestant).find_map(|seat| {
            match &seat.finish {
                Finish::Forfeited(fault) => Some(fault),
                _ => None,
            }
        });
        let (bot, Tally { forfeits, games, .. }) = (name(tally.contestant), tally);
        report::to_stderr(first.map(|fault| {
            format!("{bot} forfeited {forfeits} of {games} games. The first:\n{fault}")
        }));
    }
    let best = results::quoted(&recordings[tallies[0].highlight]);
    writeln!(
        stdout(),
        "{}\nEvery game is in the folder {}. Try: gridcoil replay {best}",
        ranking.to_table(),
        out.display()
    )?;
    Ok(())
}

fn tournament(arguments: &ArenaArguments) -> Result<Tournament, Fault> {
    let game = GameArguments {
        rules: arguments.variant.clone(),
        level: arguments.level.clone(),
        settings: arguments.settings.clone(),
        ..GameArguments::default()
    };
    let (_, mut occasion) = launch::ready(&game)?;
    occasion.seed = arguments.seed;
    let mut contestants = Vec::new();
    for word in &arguments.bots {
        contestants.extend(bots_named(word)?);
    }
    if contestants.len() == 1 {
        let built_in = Shelf::Bots.contents().into_iter().map(|bot| bot.name);
        contestants.extend(built_in.map(|name| Contestant { source: name.clone(), name }));
    }
    number_namesakes(&mut contestants);
    let seats = contestants.len().min(arguments.seats.into());
    let (games, ticks) = (arguments.games.into(), arguments.ticks);
    Ok(Tournament { recipe: game.recipe(), occasion, contestants, seats, games, ticks })
}

fn bots_named(word: &str) -> Result<Vec<Contestant>, Fault> {
    let one =
        |source: String| Ok(vec![Contestant { name: paths::stem(&source).to_owned(), source }]);
    let with_extension = format!("{word}.lua");
    if Shelf::Bots.text_of(word).is_some() || Path::new(word).is_file() {
        one(word.to_owned())
    } else if Path::new(word).is_dir() {
        class_of_bots(word)
    } else if Path::new(&with_extension).is_file() {
        one(with_extension)
    } else if paths::looks_like_a_path(word) {
        Err(Diagnostic::not_found(word).into())
    } else {
        let known = Shelf::Bots.contents().into_iter().map(|bot| bot.name);
        let unknown = Diagnostic::usage(format!("there is no bot called `{word}`"));
        Err(unknown.with_help(choices(word, "built-in bots", known)).into())
    }
}

/// Each Lua file in the folder, and the first bot in each folder inside it.
fn class_of_bots(class: &str) -> Result<Vec<Contestant>, Fault> {
    let mut contestants = Vec::new();
    for submission in host::submissions(class)? {
        if ["lib/", "levels/", "tests/"].contains(&&*submission.name) {
            continue;
        }
        match submission.bot() {
            Ok(source) => {
                contestants.push(Contestant { name: submission.pupil().to_owned(), source })
            }
            Err(why) => report::to_stderr([why.into_warning().with_help("It does not take part.")]),
        }
    }
    if contestants.is_empty() {
        return Err(Diagnostic::error("there are no bots in this folder").in_file(class).into());
    }
    Ok(contestants)
}

fn number_namesakes(contestants: &mut [Contestant]) {
    for place in 0..contestants.len() {
        let (name, mut number) = (contestants[place].name.clone(), 1);
        while contestants[..place].iter().any(|earlier| earlier.name == contestants[place].name) {
            number += 1;
            contestants[place].name = format!("{name} {number}");
        }
    }
}

fn file_name(path: &Path) -> Value {
    Value::from(&*path.file_name().unwrap_or_default().to_string_lossy())
}

fn ranking(tournament: &Tournament, tallies: &[Tally], recordings: &[PathBuf]) -> Sheet {
    let mut sheet = Sheet::new([
        "Rank",
        "Bot",
        "Win %",
        "Wins",
        "Draws",
        "Forfeits",
        "Games",
        "Average life",
        "Watch",
    ]);
    for (tally, rank) in tallies.iter().zip(1usize..) {
        let &Tally { games, wins, draws, forfeits, lived, .. } = tally;
        let per_game = |total: usize| (total + games / 2) / games;
        let figures =
            [per_game(100 * wins), wins, draws, forfeits, games, per_game(lived as usize)];
        let start = [rank.into(), tournament.contestants[tally.contestant].name.as_str().into()];
        sheet.add(
            start
                .into_iter()
                .chain(figures.map(Value::from))
                .chain([file_name(&recordings[tally.highlight])]),
        );
    }
    sheet
}

/// A row for each bot in each game.
fn games(tournament: &Tournament, bouts: &[Bout], recordings: &[PathBuf]) -> Sheet {
    let mut sheet = Sheet::new([
        "Game",
        "Seed",
        "Ticks",
        "Seat",
        "Bot",
        "Result",
        "Life",
        "Score",
        "Reason",
        "Recording",
    ]);
    for ((bout, recording), game) in bouts.iter().zip(recordings).zip(1usize..) {
        for (seat, number) in bout.seats.iter().zip(1usize..) {
            let (result, reason) = match &seat.finish {
                Finish::Won => ("won", String::new()),
                Finish::Drew => ("drew", String::new()),
                Finish::Lost => ("lost", String::new()),
                Finish::Forfeited(fault) => ("forfeited", fault.in_brief()),
            };
            sheet.add([
                game.into(),
                Value::Number(bout.seed.into()),
                Value::Number(bout.ticks.into()),
                number.into(),
                tournament.contestants[seat.contestant].name.as_str().into(),
                result.into(),
                Value::Number(seat.lived.into()),
                Value::Number(seat.score.into()),
                reason.as_str().into(),
                file_name(recording),
            ]);
        }
    }
    sheet
}
