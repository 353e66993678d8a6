use std::collections::BTreeMap;
use std::fs;

use crate::folder::Folder;

type Row = BTreeMap<String, String>;

const SAFE: &str = "function think(me) return safe_directions(me)[1] end";

fn sheet(folder: &Folder, name: &str) -> Vec<Row> {
    let text = fs::read(folder.path(name)).unwrap();
    csv::Reader::from_reader(&text[..]).deserialize().map(Result::unwrap).collect()
}

/// The ranking, and a row for each bot in each game.
#[track_caller]
fn hold(folder: &Folder, line: &str) -> (Vec<Row>, Vec<Row>) {
    folder.succeed(&format!("arena {line} --out out"));
    (sheet(folder, "out/ranking.csv"), sheet(folder, "out/games.csv"))
}

fn column<'a>(rows: &'a [Row], bot: &str, heading: &str) -> Vec<&'a str> {
    rows.iter().filter(|row| row["Bot"] == bot).map(|row| &*row[heading]).collect()
}

#[test]
fn the_better_bot_ranks_first_and_the_same_seed_gives_the_same_games() {
    let folder = Folder::with(&[]);
    let (ranking, games) = hold(&folder, "random careful --games 10");
    assert_eq!(ranking[0]["Bot"], "careful");
    assert_eq!(ranking[0]["Win %"], format!("{}0", ranking[0]["Wins"]));
    assert_eq!(hold(&folder, "random careful --games 10").1, games);
    assert_ne!(
        column(&hold(&folder, "random careful --games 10 --seed 50").1, "random", "Life"),
        column(&games, "random", "Life")
    );
}

#[test]
fn each_bot_of_a_class_has_each_seat_equally_often() {
    let files =
        ["a.lua", "b.lua", "c.lua", "d/my_bot.lua", "e.lua"].map(|name| format!("class/{name}"));
    let folder = Folder::with(&files.each_ref().map(|name| (name.as_str(), SAFE)));
    folder.write("class/d/helper.lua", "-- function think is in my_bot.lua");
    folder.write("class/d/my_bot.lua", "think = function() end");
    let (_, games) = hold(&folder, "class --games 5 --seats 3 --ticks 20");
    assert!(games.iter().all(|row| row["Result"] != "forfeited"));
    for bot in ["a", "b", "c", "d", "e"] {
        let mut seats = column(&games, bot, "Seat");
        seats.sort();
        assert_eq!(seats, ["1", "1", "2", "2", "3", "3"], "{bot}");
    }
}

#[test]
fn a_recording_shows_the_game_that_the_sheet_reports() {
    let folder = Folder::with(&[("mine.lua", SAFE)]);
    let (ranking, games) = hold(&folder, "mine.lua --games 4");
    assert_eq!(ranking.len(), 4);
    for row in games.iter().filter(|row| row["Result"] == "won") {
        let last = folder.gridcoil(&format!("replay out/{} --json", row["Recording"])).json();
        assert_eq!(last["message"], format!("{} wins", row["Bot"]));
        assert_eq!(last["tick"].to_string(), row["Ticks"]);
    }
    assert!(games.iter().any(|row| row["Result"] == "won"));
}

#[test]
fn a_bot_that_misbehaves_forfeits_and_harms_nobody() {
    let bots = [
        ("function think(me) while true do end end", "too long"),
        ("function think(me) for _ = 1, 3e6 do end end", "too long"),
        (
            "function think(me) local all = {} for n = 1, 99 do all[n] = ('x'):rep(8e6) end end",
            "too",
        ),
        ("function think(me) kill(snakes()[1]) end", "may only look"),
        ("function think(me) me.health = 100 end", "may only look"),
        ("function think(me) return 'north' end", "direction"),
        (
            "function think(me) end function on_tick() game.snakes[1].score = 9 end",
            "changes the game",
        ),
        ("use('survival', { food = 9 }) function think(me) end", "changes the game"),
        ("function think(me)", "bad.lua:1"),
        ("game.speed = 3", "needs a function `think(me)`"),
    ];
    for (bot, reason) in bots {
        let (_, games) =
            hold(&Folder::with(&[("bad.lua", bot)]), "bad.lua greedy careful --games 1 --ticks 30");
        assert_eq!(column(&games, "bad", "Result"), ["forfeited"; 3], "{bot}");
        assert!(column(&games, "bad", "Reason").iter().all(|it| it.contains(reason)), "{games:?}");
        assert!(games.iter().all(|row| row["Bot"] == "bad" || row["Reason"].is_empty()), "{bot}");
    }
}

#[test]
fn a_fault_costs_only_the_game_that_it_happens_in() {
    let bot = "function think(me) assert(me.number == 1) return safe_directions(me)[1] end";
    let (ranking, _) = hold(&Folder::with(&[("fussy.lua", bot)]), "fussy.lua random --games 4");
    assert_eq!(column(&ranking, "fussy", "Forfeits"), ["2"]);
}

#[test]
fn a_bot_cannot_reach_another_through_a_module_or_a_rule_s_name() {
    let folder = Folder::with(&[
        ("lib/shared.lua", "return { is_spoilt = false }"),
        (
            "survival.lua",
            "local shared = require 'shared' function think() shared.is_spoilt = true end",
        ),
        (
            "victim.lua",
            "local shared = require 'shared' function think() assert(not shared.is_spoilt) end",
        ),
    ]);
    let (ranking, _) = hold(&folder, "survival.lua victim.lua --games 2");
    assert!(ranking.iter().all(|row| row["Forfeits"] == "0"), "{ranking:?}");
}

#[test]
fn every_variant_can_be_the_arena() {
    let folder = Folder::with(&[]);
    for variant in
        ["classic", "box", "goo", "orchard", "daily", "campaign", "survival --variant lives"]
    {
        let (ranking, games) =
            hold(&folder, &format!("greedy greedy --games 1 --ticks 60 --variant {variant}"));
        assert_eq!(column(&ranking, "greedy 2", "Forfeits"), ["0"], "{variant}");
        assert!(games.iter().any(|row| row["Score"] != "0"), "{variant}");
    }
}

#[test]
fn equal_bots_share_a_rank_and_the_next_is_left_out() {
    // `a` always wins and `d` dies at once, which leaves `b` and `c` level.
    let game = "variant { title = 'Points' } use 'wrap'
        function on_tick()
          for _, snake in ipairs(game.snakes) do
            if snake.name == 'a' then snake.score = 99 end
            if snake.name == 'd' then kill(snake) end
          end
        end";
    let bots = ["a.lua", "b.lua", "c.lua", "d.lua"].map(|name| (name, SAFE));
    let folder = Folder::with(&bots);
    folder.write("points.lua", game);
    let line = "arena d.lua c.lua b.lua a.lua --variant points.lua --games 4 --ticks 2 --out out";
    let table = folder.gridcoil(line).stdout;
    let ranks = ["1 a", "2 c", "2 b", "4 d"];
    let rows = sheet(&folder, "out/ranking.csv");
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| format!("{} {}", row["Rank"], row["Bot"]))),
        ranks
    );
    let start = |line: &str| Vec::from_iter(line.split_whitespace().take(2)).join(" ");
    let printed = Vec::from_iter(table.lines().map(start));
    assert!(printed.windows(4).any(|lines| lines == ranks), "{table}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems always have a display")]
fn a_show_with_no_display_still_gives_the_results() {
    let folder = Folder::with(&[]);
    let output = folder.gridcoil("arena greedy careful --games 1 --ticks 5 --show");
    assert!(output.status == 1 && output.stderr.contains("a window cannot be opened"));
    assert!(output.stdout.contains("careful") && folder.path("arena/ranking.csv").exists());
    assert_eq!(folder.gridcoil("arena greedy --projector").status, 2);
}
