//! A tournament's results as sheets.

use crate::classroom::{Bout, Finish, Seating, Sheet, SheetValue, Tally, Tournament};
use crate::project::Error;

/// A game that was played to its end.
pub struct Played {
    pub bout: Bout,
    /// The recording's file name, which is empty if it could not be saved.
    pub recording: String,
}

pub fn ranking(tournament: &Tournament, tallies: &[Tally], recordings: &[&str]) -> Sheet {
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
    for tally in tallies {
        let &Tally { rank, games, wins, draws, forfeits, lived, .. } = tally;
        let per_game = |total: usize| (total + games / 2) / games.max(1);
        let highlight = if games == 0 { "" } else { recordings[tally.highlight] };
        let figures =
            [per_game(100 * wins), wins, draws, forfeits, games, per_game(lived as usize)];
        let start = [rank.into(), tournament.contestants[tally.contestant].name.as_str().into()];
        sheet.add(start.into_iter().chain(figures.map(SheetValue::from)).chain([highlight.into()]));
    }
    sheet
}

/// A row for each bot in each game.
pub fn games(
    tournament: &Tournament,
    seatings: &[Seating],
    outcomes: &[Result<Played, Error>],
) -> Sheet {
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
    for ((seating, outcome), game) in seatings.iter().zip(outcomes).zip(1usize..) {
        let Played { bout, recording } = match outcome {
            Ok(played) => played,
            Err(error) => {
                add_void_game(&mut sheet, tournament, game, seating, error);
                continue;
            }
        };
        for (seat, number) in bout.seats.iter().zip(1usize..) {
            let (result, reason) = match &seat.finish {
                Finish::Won => ("won", String::new()),
                Finish::Drew => ("drew", String::new()),
                Finish::Lost => ("lost", String::new()),
                Finish::Forfeited(error) => ("forfeited", error.in_brief()),
            };
            sheet.add([
                game.into(),
                SheetValue::Number(bout.seed.into()),
                SheetValue::Number(bout.ticks.into()),
                number.into(),
                tournament.contestants[seat.contestant].name.as_str().into(),
                result.into(),
                SheetValue::Number(seat.lived.into()),
                SheetValue::Number(seat.score.into()),
                reason.as_str().into(),
                recording.as_str().into(),
            ]);
        }
    }
    sheet
}

fn add_void_game(
    sheet: &mut Sheet,
    tournament: &Tournament,
    game: usize,
    seating: &Seating,
    error: &Error,
) {
    for (&contestant, seat) in seating.seated.iter().zip(1usize..) {
        let start = [game.into(), SheetValue::Number(seating.seed.into()), "".into(), seat.into()];
        let bot = tournament.contestants[contestant].name.as_str();
        let rest = [bot, "void", "", "", &error.in_brief(), ""].map(SheetValue::from);
        sheet.add(start.into_iter().chain(rest));
    }
}
