//! `gridcoil arena`: a tournament between bots.

use std::path::Path;
use std::rc::Rc;

use super::arena_show;
use crate::classroom::{
    Bout, ClassBot, Contestant, Expected, Finish, RANKING, Seating, Tally, Tournament,
    contain_panic,
};
use crate::cli::arguments::{ArenaArguments, GameArguments};
use crate::cli::launch;
use crate::cli::output::arena_sheets::{Played, games, ranking};
use crate::cli::output::{earlier_results, results};
use crate::host::{self, Disk, Producer, ResultsFolder, shutdown, terminal};
use crate::project::built_in::Shelf;
use crate::project::{Diagnostic, Error, Overlay, choices, paths};

const ARENA: Producer = Producer { name: "arena", files_by_sheets: earlier_results::of_arena };

/// The files of a class's bots, by paths that need be on no disk.
type BotFiles = Vec<(String, String)>;

pub fn arena(arguments: &ArenaArguments) -> anyhow::Result<()> {
    let (tournament, bot_files) = tournament(arguments)?;
    let seatings = tournament.seatings();
    let name = |(index, seating)| recording_name(&tournament, index, seating);
    let mut files = vec![RANKING.to_owned(), results::GAMES.to_owned()];
    files.extend(seatings.iter().enumerate().map(name));
    shutdown::listen()?;
    let out = ResultsFolder::open(arguments.out.as_deref(), &ARENA, &files)?;

    let play = |index, seating: &_| play(&tournament, &bot_files, index, seating, &out);
    let outcomes =
        host::on_all_cores(&seatings, play, terminal::progress(seatings.len(), "games"))?;
    let (bouts, recordings): (Vec<Bout>, Vec<&str>) =
        outcomes.iter().flatten().map(|it| (it.bout.clone(), it.recording.as_str())).unzip();
    let first_error = outcomes.iter().find_map(|outcome| outcome.as_ref().err()).cloned();
    if let Some(error) = first_error.as_ref().filter(|_| bouts.is_empty()) {
        return Err(error.clone().into());
    }

    let tallies = Tally::ranking(tournament.contestants.len(), &bouts);
    let ranking = ranking(&tournament, &tallies, &recordings);
    out.stage(RANKING, &ranking.to_csv()?)?;
    out.stage(results::GAMES, &games(&tournament, &seatings, &outcomes).to_csv()?)?;
    let published = out.publish();
    // The window comes first, so that the terminal does not give the results away.
    let shown = match &published {
        Ok(folder) if arguments.show => {
            arena_show::show(&tournament, &outcomes, folder, arguments.projector)
        }
        _ => Ok(()),
    };
    report_forfeits(&tournament, &tallies, &bouts);
    terminal::print_line(ranking.to_table());
    let folder = published?;
    let best = results::quoted(&folder.join(recordings[tallies[0].highlight]));
    terminal::print_line(format!(
        "Every game is in the folder {}. Try: gridcoil replay {best}",
        folder.display()
    ));
    shown?;
    let Some(error) = first_error else { return Ok(()) };
    let void = outcomes.len() - bouts.len();
    let all = outcomes.len();
    terminal::report([format!("{void} of {all} games failed, and count for nobody. The first:")]);
    Err(error.into())
}

/// Fails if the game's own rules do, or gridcoil does.
fn play(
    tournament: &Tournament,
    bot_files: &BotFiles,
    index: usize,
    seating: &Seating,
    out: &ResultsFolder,
) -> Result<Played, Error> {
    let texts = bot_files.iter().map(|(path, text)| (path.clone(), text.as_str().into()));
    let files = Rc::new(Overlay { texts: texts.collect(), files: Rc::new(Disk) });
    let (bout, recording) = contain_panic(|| tournament.play(seating, files))?;
    let name = recording_name(tournament, index, seating);
    let saved = out.stage(&name, recording.to_text().as_bytes()).inspect_err(results::warn_unsaved);
    Ok(Played { bout, recording: saved.map(|()| name).unwrap_or_default() })
}

fn recording_name(tournament: &Tournament, index: usize, seating: &Seating) -> String {
    let names = seating.seated.iter().map(|&bot| tournament.contestants[bot].name.as_str());
    results::recording_name(index + 1, &Vec::from_iter(names).join(" "))
}

fn report_forfeits(tournament: &Tournament, tallies: &[Tally], bouts: &[Bout]) {
    for tally in tallies {
        let seats = bouts.iter().flat_map(|bout| &bout.seats);
        let first = seats.filter(|seat| seat.contestant == tally.contestant).find_map(|seat| {
            match &seat.finish {
                Finish::Forfeited(error) => Some(error),
                _ => None,
            }
        });
        let bot = &tournament.contestants[tally.contestant].name;
        let Tally { forfeits, games, .. } = tally;
        terminal::report(first.map(|error| {
            format!("{bot} forfeited {forfeits} of {games} games. The first:\n{error}")
        }));
    }
}

fn tournament(arguments: &ArenaArguments) -> Result<(Tournament, BotFiles), Error> {
    let game = GameArguments {
        rules: arguments.variant.clone(),
        level: arguments.level.clone(),
        settings: arguments.settings.clone(),
        ..GameArguments::default()
    };
    let mut seed_and_date = launch::load_rules(&game)?.seed_and_date;
    seed_and_date.seed = arguments.seed;
    let mut contestants = Vec::new();
    let mut bot_files = BotFiles::new();
    for word in &arguments.bots {
        contestants.extend(bots_named(word, &mut bot_files)?);
    }
    if contestants.len() == 1 {
        let built_in = Shelf::Bots.contents().into_iter().map(|bot| bot.name);
        contestants.extend(built_in.map(|name| Contestant { source: name.clone(), name }));
    }
    number_namesakes(&mut contestants);
    let seats = contestants.len().min(arguments.seats.into());
    let games = arguments.games.into();
    let ticks = arguments.ticks;
    let recipe = game.recipe();
    Ok((Tournament { recipe, seed_and_date, contestants, seats, games, ticks }, bot_files))
}

fn bots_named(word: &str, bot_files: &mut BotFiles) -> Result<Vec<Contestant>, Error> {
    let one =
        |source: String| Ok(vec![Contestant { name: paths::stem(&source).to_owned(), source }]);
    let with_extension = format!("{word}.lua");
    if Path::new(word).is_file() && paths::is_zip(word) {
        class_of_bots(word, bot_files)
    } else if Shelf::Bots.text_of(word).is_some() || Path::new(word).is_file() {
        one(word.to_owned())
    } else if Path::new(word).is_dir() {
        class_of_bots(word, bot_files)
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

/// The bot of each pupil in a folder or zip.
fn class_of_bots(class: &str, bot_files: &mut BotFiles) -> Result<Vec<Contestant>, Error> {
    let mut contestants = Vec::new();
    let expected = Expected { is_a_bot: true, ..Expected::default() };
    for submission in host::read_class(class, &expected, &[])? {
        let ClassBot { source, texts } = ClassBot::of(&submission, class);
        bot_files.extend(texts);
        if ["lib/", "levels/", "tests/"].contains(&&*submission.name) {
            continue;
        }
        match source {
            Ok(source) => contestants.push(Contestant { name: submission.pupil, source }),
            Err(why) => terminal::report([why.into_warning().with_help("It does not take part.")]),
        }
    }
    if contestants.is_empty() {
        return Err(Diagnostic::error("there are no bots here").in_file(class).into());
    }
    Ok(contestants)
}

fn number_namesakes(contestants: &mut [Contestant]) {
    for index in 0..contestants.len() {
        let name = contestants[index].name.clone();
        let mut number = 1;
        while contestants[..index].iter().any(|earlier| earlier.name == contestants[index].name) {
            number += 1;
            contestants[index].name = format!("{name} {number}");
        }
    }
}
