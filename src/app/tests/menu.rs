use super::*;
use crate::grid::Size;
use crate::level::Draft;
use crate::project::built_in::Shelf;
use crate::timeline::Timeline;

impl TestApp {
    pub(super) fn menu(&self) -> &Menu {
        self.app.menu().expect("the menu is open")
    }

    pub(super) fn card_index(&self, source: &str) -> usize {
        self.menu().cards().iter().position(|card| card.source == source).expect(source)
    }

    pub(super) fn open_options(&mut self, source: &str) {
        self.choose(MenuCommand::Options(self.card_index(source)));
    }

    /// Each dial's name and value.
    pub(super) fn dials(&self) -> Vec<(Dial, String)> {
        let dial = |row| match row {
            OptionRow::Dial { dial, value, .. } => Some((dial, value)),
            OptionRow::Rule { .. } => None,
        };
        self.menu().option_rows().into_iter().filter_map(dial).collect()
    }

    /// Turns a dial until it shows `value`.
    pub(super) fn set(&mut self, dial: Dial, value: &str) {
        let shows_it = (0..60).any(|index| {
            self.choose(MenuCommand::Set(dial, index));
            self.dials().contains(&(dial, value.to_owned()))
        });
        assert!(shows_it, "{dial:?} never shows {value}");
    }

    pub(super) fn play_chosen(&mut self) {
        self.choose(MenuCommand::Play(self.menu().chosen()));
    }

    pub(super) fn choose(&mut self, command: MenuCommand) {
        self.app.command(command.into());
    }

    pub(super) fn rule_names(&self) -> Vec<&str> {
        self.session().version().rules.iter().map(|rule| rule.name.as_str()).collect()
    }

    /// Does as the host would, into the folder `copy`.
    fn edit_these_rules(&mut self) {
        self.app.command(Command::EditRules);
        let Some(Effect::WriteCopy(copy)) = self.app.take_effects().pop() else {
            panic!("no copy")
        };
        copy.files.iter().for_each(|(name, text)| self.files.write(&format!("copy/{name}"), text));
        self.reply(Reply::Copied(Ok("copy".to_owned())));
    }

    /// Every snake's cells and score after the autopilot has played this game's rules a while.
    fn outcome(&self) -> String {
        let recipe = Recipe { autopilot: true, ..self.session().version().recipe.clone() };
        let (sources, seed_and_date) = (Sources::new(self.files.clone()), next_seed_and_date()());
        let version = crate::script::RulesVersion::load(&recipe, &sources, &seed_and_date).unwrap();
        let mut timeline = Timeline::start(Rc::new(version), seed_and_date).unwrap();
        while timeline.snapshot().tick < 60 && timeline.snapshot().status == Default::default() {
            timeline.tick().unwrap();
        }
        let snapshot = timeline.snapshot();
        let snakes = snapshot.snakes.iter().map(|snake| (&snake.body, snake.score));
        format!("{:?} {} {:?}", snapshot.size, snapshot.speed, Vec::from_iter(snakes))
    }
}

#[test]
fn every_game_and_mix_has_a_description_and_a_preview_that_plays_by_itself_with_no_warning() {
    let mut app = TestApp::at_menu(&[]);
    let games = [Shelf::Variants, Shelf::Mixes].map(Shelf::contents).concat();
    assert!(Shelf::Mixes.contents().len() >= 12);
    for game in games {
        app.choose(MenuCommand::Focus(app.card_index(&game.name), Focus::Card));
        app.wait(600);
        let card = app.menu().card();
        assert!(!card.about.is_empty() && card.snapshot().unwrap().tick > 2, "{}", card.title);
        assert_eq!(card.warning(), None);
    }
    assert!(app.new_scores().is_empty() && app.sounds().is_empty());
}

#[test]
fn arrows_reach_every_tab_and_shuffle() {
    let mut app = TestApp::at_menu(&[]);
    app.tap("up right");
    assert_eq!(app.menu().tab(), Tab::Mixes);
    app.tap("right");
    assert_eq!(app.menu().tab(), Tab::Yours);
    app.tap("tab");
    assert_eq!(app.menu().card().source, "classic");
    app.tap("up left enter");
    assert_eq!(&*app.snapshot().title, "Shuffle");
}

#[test]
fn shuffle_deals_three_rules_and_others_for_the_next_game() {
    let mut app = TestApp::launch(&["shuffle"], &[], false).unwrap();
    let mut deals = std::collections::BTreeSet::new();
    for _ in 0..6 {
        let silent = app.snapshot().silent_rules.clone();
        assert_eq!(
            app.rule_names().len() - silent.len(),
            3 + "classic food no_reverse shuffle".split(' ').count()
        );
        deals.insert(silent);
        app.app.command(Command::NewGame);
    }
    assert!(deals.len() >= 5);
}

const YARD: &str = "xxxxxx\nx>...x\nx....x\nxxxxxx\n";

#[test]
fn a_map_of_one_s_own_has_a_card_is_a_level_of_other_games_and_goes_into_a_copy() {
    let mut app = TestApp::at_menu(&[("maps/back_yard.txt", YARD)]);
    app.reply(Reply::Maps(vec!["maps/back_yard.txt".to_owned()]));
    app.choose(MenuCommand::Play(app.card_index("maps/back_yard.txt")));
    assert_eq!(app.snapshot().size, Size::new(6, 4));

    app.tap("escape");
    app.open_options("goo");
    app.set(Dial::Level, "Back yard");
    app.edit_these_rules();
    assert_eq!((&*app.snapshot().title, app.snapshot().size), ("Goo", Size::new(6, 4)));
}

#[test]
fn the_editor_opens_from_the_menu_and_leads_back_to_it_and_to_the_game_in_progress() {
    let mut app = TestApp::with("");
    app.tap("up");
    app.ticks(2);
    app.tap("escape tab tab enter");
    assert_eq!(app.take(|it| (*it == Effect::OpenMap(None)).then_some(())).len(), 1);
    let draft = Draft::blank(Size::new(9, 9));
    app.reply(Reply::Map(Ok(OpenedMap { path: "new.txt".to_owned(), draft, notice: None })));
    app.stroke(&[(1, 1)], false);
    app.reply(Reply::LevelSaved(Err("the disk is full".to_owned())));

    app.tap("escape");
    assert!(app.app.editor().is_some() && app.toasts()[0].starts_with("This map is not saved"));
    app.tap("escape");
    assert!(app.app.editor().is_none() && app.app.menu().is_some());
    assert!(app.reports().last().unwrap().contains("\n.x.......\n"));
    assert_eq!(app.state(), (Phase::Paused, 2));
}

#[test]
fn the_menu_pauses_a_game_and_going_back_goes_on_with_it() {
    let mut app = TestApp::with("");
    app.tap("up");
    app.ticks(2);
    app.tap("escape n f2 home");
    app.ticks(4);
    assert_eq!(app.state(), (Phase::Paused, 2));
    app.tap("escape");
    app.ticks(2);
    assert_eq!(app.state(), (Phase::Playing, 4));
}

#[test]
fn settings_and_help_open_over_the_menu_and_close_back_to_it() {
    let mut app = TestApp::at_menu(&[]);
    for (action, topic) in
        [(MenuAction::Preferences, Topic::Preferences), (MenuAction::Help, Topic::Help)]
    {
        app.choose(MenuCommand::Focus(0, Focus::Action(action)));
        app.tap("enter");
        assert_eq!(app.app.dialog().map(|open| open.topic()), Some(topic));
        app.tap("escape");
        assert!(app.app.dialog().is_none() && app.app.menu().is_some());
    }
}

#[test]
fn a_broken_game_of_one_s_own_costs_no_game_in_progress_and_plays_once_mended() {
    let mut app = TestApp::launch(&["wrap"], &[("hard.lua", "variant {")], false).unwrap();
    app.tap("up");
    app.ticks(3);
    app.tap("escape");
    app.reply(Reply::Games(vec!["hard.lua".to_owned()]));
    let last = app.menu().cards().len() - 1;
    app.choose(MenuCommand::Play(last));
    assert!(app.menu().card().error().is_some());
    assert_eq!(app.state(), (Phase::Paused, 3));

    app.save("hard.lua", "variant { title = 'Hard' } player { name = 'Me', keys = 'arrows' }");
    app.wait(500);
    assert_eq!(app.menu().card().title, "Hard");
    app.choose(MenuCommand::Play(last));
    assert_eq!(app.rule_names(), ["hard"]);
}

#[test]
fn a_copy_to_edit_plays_as_the_game_that_it_was_made_from() {
    for card in 0..Shelf::Variants.contents().len() + Shelf::Mixes.contents().len() {
        for is_mixed in [false, true] {
            let mut app = TestApp::at_menu(&[]);
            app.choose(MenuCommand::Options(card));
            if is_mixed {
                Dial::ALL.into_iter().for_each(|dial| app.choose(MenuCommand::Set(dial, 1)));
                app.choose(MenuCommand::Switch("rocks".to_owned()));
            }
            app.choose(MenuCommand::Play(card));
            let (title, original) = (app.snapshot().title.clone(), app.outcome());
            app.tap("escape");
            app.edit_these_rules();
            assert_eq!(
                app.app.workbench().map(|workbench| workbench.folder()),
                Some("copy"),
                "{title}: {:?}",
                app.menu().card().error()
            );
            assert_eq!(app.outcome(), original, "{title}");
            assert_eq!(
                app.app.live().warnings().len(),
                0,
                "{title}: {:?}",
                app.app.live().warnings()
            );
        }
    }
}

#[test]
fn saving_a_file_of_the_copy_changes_the_game() {
    let mut app = TestApp::at_menu(&[]);
    app.edit_these_rules();
    app.save("copy/no_reverse.lua", "game.motto = 'onward'");
    assert!(app.toasts().iter().any(|toast| toast.contains("no_reverse")), "{:?}", app.toasts());
}

#[test]
fn a_card_has_the_best_score_of_its_own_category_before_it_is_drawn() {
    let mut app = TestApp::at_menu(&[]);
    let sources = Sources::new(app.files.clone());
    let category = crate::app::scores::category::category_of(
        &app.menu().card().recipe(),
        &sources,
        "2026-01-01",
    );
    app.reply(Reply::Scores {
        best: [(category.unwrap().name, 7)].into(),
        today: "2026-01-01".into(),
    });
    app.open_options("classic");
    for (bots, best) in [(0, Some(7)), (1, None), (0, Some(7))] {
        app.choose(MenuCommand::Set(Dial::Bots, bots));
        app.jump(0);
        assert_eq!(app.menu().card().best_score, best);
    }
}

#[test]
fn the_scores_of_the_first_release_show_on_their_cards_with_medals_and_lead_to_best_runs() {
    let best = [
        ("classic, food, no_reverse", 42),
        ("box, food, no_reverse", 1),
        ("campaign, food count=3, lives count=5 shown=false, no_reverse, wrap", 2),
        ("expire ticks=150, food count=6, goo", 3),
        ("food, no_reverse, orchard", 4),
        ("survival", 5),
        (DAILY_CATEGORY, 6),
    ];
    let mut app = TestApp::at_menu(&[]);
    let best = best.map(|(category, score)| (category.to_owned(), score)).into();
    app.reply(Reply::Scores { best, today: "2026-01-01".into() });
    for (game, score) in ["box", "campaign", "goo", "orchard", "survival", "daily"]
        .into_iter()
        .zip(1..)
        .chain([("classic", 42)])
    {
        app.open_options(game);
        app.jump(0);
        assert_eq!(app.menu().card().best_score, Some(score), "{game}");
    }
    assert_eq!(app.menu().card().medal(), Some(crate::project::Medal::Silver));
    app.tap("up right enter");
    assert_eq!(app.app.run_list().unwrap().category().title, "Classic");
}

/// As the first release named it on 2026-01-01.
const DAILY_CATEGORY: &str = "daily, extra_walls, food, no_reverse, seed 12942172795239455312";
