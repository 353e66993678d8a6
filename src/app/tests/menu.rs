use super::*;
use crate::project::built_in::Shelf;
use crate::timeline::Timeline;

impl TestApp {
    fn menu(&self) -> &Menu {
        self.app.menu().expect("the menu is open")
    }

    fn choose(&mut self, command: MenuCommand) {
        self.app.command(command.into());
    }

    fn rule_names(&self) -> Vec<&str> {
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
fn every_variant_has_a_description_and_a_preview_that_plays_by_itself() {
    let mut app = TestApp::at_menu(&[]);
    app.wait(1000);
    assert_eq!(app.menu().cards().len(), Shelf::Variants.contents().len());
    for card in app.menu().cards() {
        assert!(!card.about.is_empty() && card.snapshot().unwrap().tick > 2, "{}", card.title);
    }
    assert!(app.new_scores().is_empty() && app.sounds().is_empty());
}

#[test]
fn arrows_and_enter_choose_speed_players_bots_and_a_rule() {
    let mut app = TestApp::at_menu(&[]);
    app.wait(100);
    let first_rule = app.menu().mixer()[0].name.clone();
    app.tap("down enter down right down left down right down enter left enter");
    assert!(app.app.menu().is_none());
    assert!(app.rule_names().contains(&first_rule.as_str()));
    let keyed = app.snapshot().snakes.iter().map(|snake| snake.keys.is_some());
    assert_eq!(Vec::from_iter(keyed), [true, true, true, false]);
    assert!(app.snapshot().speed > 8.0);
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
    for card in 0..Shelf::Variants.contents().len() {
        for is_mixed in [false, true] {
            let mut app = TestApp::at_menu(&[]);
            app.choose(MenuCommand::Options(card));
            if is_mixed {
                Dial::ALL.into_iter().for_each(|dial| app.choose(MenuCommand::Set(dial, 1)));
                app.choose(MenuCommand::Tick("rocks".to_owned()));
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
fn a_card_has_the_best_score_of_its_own_mix_before_it_is_drawn() {
    let mut app = TestApp::at_menu(&[]);
    let sources = Sources::new(app.files.clone());
    let mix = crate::app::scores::mix_of(&app.menu().card().recipe(), &sources, "2026-01-01");
    app.reply(Reply::Scores { best: [(mix.unwrap(), 7)].into(), today: "2026-01-01".into() });
    for (bots, best) in [(0, Some(7)), (1, None), (0, Some(7))] {
        app.choose(MenuCommand::Set(Dial::Bots, bots));
        app.jump(0);
        assert_eq!(app.menu().card().best_score, best);
    }
}
