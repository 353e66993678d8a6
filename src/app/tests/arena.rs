use super::*;
use crate::app::arena::{Arena, Match};
use crate::classroom::{Contestant, Finish, Tournament};

const BOTS: [(&str, &str); 2] = [
    ("safe.lua", "function think(me) return safe_directions(me)[1] end"),
    ("broken.lua", "function think(me)"),
];

/// An app that shows a tournament, with the recordings that a host would read for it.
pub struct TestArena {
    pub app: TestApp,
    recordings: Vec<String>,
}

impl TestArena {
    /// Two rounds of `survival` among bots given by name and source, with up to four in a match.
    pub fn of(bots: &[(&str, &str)], ticks: u64) -> Self {
        let contestant = |&(name, source): &(&str, &str)| Contestant {
            name: name.into(),
            source: source.into(),
        };
        let seats = bots.len().min(4);
        let tournament = Tournament {
            recipe: Recipe { rules: vec!["survival".into()], ..Recipe::default() },
            seed_and_date: next_seed_and_date()(),
            contestants: bots.iter().map(contestant).collect(),
            seats,
            games: 2 * seats,
            ticks,
        };
        let mut recordings = Vec::new();
        let app = TestApp::among(&BOTS, |files| {
            let mut matches = Vec::new();
            for (index, seating) in tournament.seatings().iter().enumerate() {
                let (bout, recording) = tournament.play(seating, files.clone())?;
                recordings.push(recording.to_text());
                matches.push(Match { number: index + 1, bout, recording: index.to_string() });
            }
            let names = bots.iter().map(|bot| bot.0.to_owned()).collect();
            Ok(App::at_arena(files, Arena::new(names, matches), next_seed_and_date()))
        });
        Self { app: app.unwrap(), recordings }
    }

    /// The standings of matches that were never played, and have no recordings.
    pub fn showing(arena: Arena) -> Self {
        let app =
            TestApp::among(&[], |files| Ok(App::at_arena(files, arena, next_seed_and_date())));
        Self { app: app.unwrap(), recordings: Vec::new() }
    }

    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.app.tap(name);
            self.serve();
        }
    }

    pub fn serve(&mut self) {
        let wanted = |effect: &Effect| match effect {
            Effect::ReadRecording(path) => Some(path.clone()),
            _ => None,
        };
        for path in self.app.take(wanted) {
            let text = self.recordings.get(path.parse::<usize>().unwrap());
            let read = text.cloned().ok_or_else(|| "there is no such recording".to_owned());
            self.app.reply(Reply::Recording(path, read));
        }
        self.app.jump(0);
    }

    pub fn arena(&self) -> &Arena {
        self.app.app.arena().unwrap()
    }

    pub fn next(&self) -> Option<usize> {
        self.arena().next_match().map(|next| next.number)
    }

    /// Each bot's rank, name and wins.
    fn standings(&self) -> Vec<(usize, &str, usize)> {
        let standings = self.arena().standings().iter();
        standings.map(|it| (it.rank, self.arena().name(it.contestant), it.wins)).collect()
    }
}

/// Six matches of at most twelve ticks.
fn three_bots() -> TestArena {
    TestArena::of(&[("Ann", "safe.lua"), ("Bob", "greedy"), ("Cy", "broken.lua")], 12)
}

#[test]
fn the_standings_give_nothing_away_until_a_match_has_been_watched() {
    let mut show = TestArena::of(&[("Bob", "broken.lua"), ("Ann", "safe.lua")], 12);
    assert_eq!(show.standings(), [(1, "Bob", 0), (1, "Ann", 0)]);
    show.tap("enter");
    assert!(!show.arena().is_open());
    assert_eq!(show.standings(), [(1, "Bob", 0), (1, "Ann", 0)]);
    show.app.ticks(2);
    show.tap("enter");
    assert!(show.arena().is_open() && show.app.app.session().is_none());
    assert_eq!((show.standings(), show.next()), (vec![(1, "Ann", 1), (2, "Bob", 0)], Some(2)));
}

#[test]
fn a_match_plays_at_once_with_its_bots_and_can_be_paused_and_rewound() {
    let mut show = three_bots();
    show.tap("right");
    let seats = &show.arena().next_match().unwrap().bout.seats;
    let seated = Vec::from_iter(seats.iter().map(|it| show.arena().name(it.contestant).to_owned()));
    show.tap("enter");
    assert_eq!(show.app.session().version().recipe.seats, seated);
    show.app.ticks(5);
    show.tap("space left left");
    assert_eq!(show.app.state(), (Phase::Paused, 3));
    show.tap("enter");
    assert_eq!((show.app.state(), show.next()), ((Phase::Playing, 3), Some(2)));
}

#[test]
fn a_match_that_is_left_counts_only_if_its_end_was_seen() {
    let mut show = three_bots();
    for way_out in ["escape", "n"] {
        show.tap("enter");
        show.app.ticks(2);
        show.tap(way_out);
        assert!(show.arena().is_open() && show.app.app.menu().is_none());
        assert_eq!(show.next(), Some(1));
    }
    show.tap("enter end home escape");
    assert_eq!(show.next(), Some(2));
}

#[test]
fn skipping_goes_by_a_match_a_round_or_to_the_end_and_can_be_taken_back() {
    let mut show = three_bots();
    for (key, next) in [
        ("left", Some(1)),
        ("right", Some(2)),
        ("pagedown", Some(4)),
        ("left", Some(3)),
        ("end", None),
        ("right", None),
        ("pagedown", None),
        ("enter", None),
        ("left", Some(6)),
        ("home", Some(1)),
    ] {
        show.tap(key);
        assert_eq!(show.next(), next, "after {key}");
        let played = show.arena().standings().iter().map(|tally| tally.games).max();
        assert_eq!(played, Some(next.unwrap_or(7) - 1), "after {key}");
    }
}

#[test]
fn a_recording_that_cannot_be_read_is_told_of_and_can_be_skipped() {
    let mut show = three_bots();
    show.recordings[0].truncate(40);
    show.tap("enter");
    assert!(show.arena().is_open());
    assert!(show.app.toasts()[0].contains("cut short"), "{:?}", show.app.toasts());
    show.tap("right");
    assert!(show.app.toasts().is_empty());
    show.tap("enter");
    assert!(!show.arena().is_open());
}

#[test]
fn a_recording_that_comes_after_its_match_was_skipped_is_not_played() {
    let mut show = three_bots();
    show.app.tap("enter right");
    show.serve();
    assert!(show.arena().is_open());
    assert_eq!(show.next(), Some(2));
}

#[test]
fn a_recording_keeps_its_ruling_until_its_game_is_changed() {
    let mut show = three_bots();
    let seats = &show.arena().next_match().unwrap().bout.seats;
    let broken = seats.iter().position(|seat| matches!(seat.finish, Finish::Forfeited(_))).unwrap();
    show.tap("enter end");
    assert_eq!(show.app.session().timeline().ruling().unwrap().forfeited, [broken as u8]);
    show.app.ticks(1);
    show.app.app.command(Command::RunLua("game.snakes[1].score = 50".into()));
    assert_eq!(show.app.session().timeline().ruling(), None);
}
