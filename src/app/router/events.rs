//! The app's side of the protocol: events, the passing of time, and effects.

use std::time::Duration;

use super::App;
use crate::app::arena::Arena;
use crate::app::editor::{Editor, EditorCommand};
use crate::app::menu::CardKind;
use crate::app::runs::RunList;
use crate::app::workbench::Workbench;
use crate::app::{
    AppEvent, Command, Effect, KeyInput, KeyPress, Keystroke, OpenedMap, Phase, Reply, Response,
    Session,
};

/// Who has the keys. Of the screens that want them, it is the first in this order.
#[derive(Clone, Copy)]
enum KeyOwner {
    Dialog,
    Runs,
    Editor,
    Menu,
    Arena,
    Workbench,
    Console,
    Panel,
    Game,
}

impl App {
    pub fn handle(&mut self, event: AppEvent) {
        match event {
            AppEvent::Key(KeyInput::Press(key)) => self.press(key),
            AppEvent::Key(KeyInput::Release(key)) => self.release(key),
            AppEvent::Key(KeyInput::Typed(letter)) => self.type_letter(letter),
            AppEvent::Key(KeyInput::FocusLost) => {
                self.keyboard.down.clone().into_iter().for_each(|key| self.release(key));
                if let Some(session) = self.live.session_mut() {
                    session.lose_focus();
                }
                self.revision += 1;
            }
            AppEvent::Command(command) => self.command(command),
            AppEvent::FilesChanged => self.has_unread_save = true,
            AppEvent::Reply(reply) => self.handle_reply(reply),
            AppEvent::DeviceChanged(device) => {
                self.profile.device = device;
                self.revision += 1;
            }
            AppEvent::LayoutChanged(places) => {
                self.profile.use_layout(places);
                self.revision += 1;
            }
            AppEvent::Closing => {
                // Ends any stroke that is under way.
                self.command(EditorCommand::Lift.into());
                self.scores.settle(&self.live, &mut self.outbox);
                self.live.store_memory(&mut self.outbox);
                self.profile.store_changes(&mut self.outbox);
                self.autosave.save(&self.live, &mut self.outbox);
            }
        }
    }

    /// Catches up with `clock`, the time since any fixed moment. Slow work reads it again, so as
    /// to return within about a frame.
    pub fn advance(&mut self, clock: &dyn Fn() -> Duration) {
        let now = clock();
        let elapsed = now.saturating_sub(self.last_advance.replace(now).unwrap_or(now));
        let Self { live, outbox, .. } = self;
        let mut has_news = outbox.age(elapsed);
        has_news |= self.console.give_way(live.session());
        // An edit would finish a rebuild in one go, however long that took.
        let is_rebuilding = live.session().and_then(Session::rebuilding).is_some();
        if !is_rebuilding && std::mem::take(&mut self.has_unread_save) {
            self.menu.look_for_saves();
            has_news |= self.editor.as_mut().is_some_and(Editor::read_save);
            has_news |= live.read_save(outbox);
            if let Some(workbench) = &mut self.workbench {
                workbench.read_save(outbox);
                has_news = true;
            }
        }
        if let Some(workbench) = &mut self.workbench {
            has_news |= workbench.advance(live.session(), elapsed, clock);
        }
        let watched = self.run_list.as_mut().and_then(RunList::watched_mut);
        for session in live.session_mut().into_iter().chain(watched) {
            has_news |= session.advance(elapsed, clock, outbox);
            let sounds = session.due_sounds();
            if !self.profile.preferences.is_muted {
                outbox.effects.extend(sounds.into_iter().map(Effect::PlaySound));
            }
        }
        if let Some(arena) = &mut self.arena {
            arena.advance(live.session());
        }
        self.scores.track(live, outbox);
        if self.menu.is_open() {
            self.menu.apply_options(&self.profile.preferences, &mut live.next_seed_and_date);
        }
        has_news |=
            self.menu.find_best_scores(self.scores.best(), self.scores.date(live.session()));
        has_news |= self.menu.advance(elapsed, clock, &mut live.next_seed_and_date);
        has_news |= live.advance_recipe(elapsed, outbox);
        has_news |= live.session().is_some_and(|session| self.panel.advance(session));
        has_news |= live.advance_changes(elapsed);
        live.advance_memory(elapsed, outbox);
        self.profile.store_changes(outbox);
        self.autosave.advance(live, clock, outbox);
        self.revision += u64::from(has_news);
    }

    /// Oldest first.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.outbox.effects)
    }

    fn key_owner(&self) -> KeyOwner {
        let claims = [
            (KeyOwner::Dialog, self.dialog.is_open()),
            (KeyOwner::Runs, self.run_list.is_some()),
            (KeyOwner::Editor, self.editor().is_some_and(Editor::is_open)),
            (KeyOwner::Menu, self.menu.is_open()),
            (KeyOwner::Arena, self.arena().is_some_and(Arena::is_open)),
            (KeyOwner::Workbench, self.workbench().is_some_and(Workbench::has_the_keys)),
            (KeyOwner::Console, self.console.is_open()),
            (KeyOwner::Panel, self.panel.has_focus()),
        ];
        claims.into_iter().find(|(_, wants)| *wants).map_or(KeyOwner::Game, |(owner, _)| owner)
    }

    fn press(&mut self, key: Keystroke) {
        let press = self.keyboard.press(key);
        let bound = self.profile.bindings().command(key, None).filter(Command::needs_no_game);
        let shortcut = press.zoom().map(Command::Restyle).or(bound).filter(|_| !press.is_repeat);
        let owner = match self.key_owner() {
            KeyOwner::Game if self.workbench().is_some_and(|it| it.is_called_by(press)) => {
                KeyOwner::Workbench
            }
            owner => owner,
        };
        let response = match owner {
            KeyOwner::Dialog => self.dialog.press(press, shortcut.clone(), &self.profile),
            KeyOwner::Runs => self.run_list.as_mut().map_or(Response::Ignored, |list| {
                let count = self.scores.runs_of(&list.category().name).len();
                list.press(press, count, self.profile.bindings())
            }),
            KeyOwner::Editor => Editor::press(press),
            KeyOwner::Menu => self.menu.press(press, self.can_go_back_to_a_game()),
            KeyOwner::Workbench => self
                .workbench
                .as_mut()
                .map_or(Response::Ignored, |workbench| workbench.press(press)),
            KeyOwner::Console => self.console.press(press),
            KeyOwner::Panel => self.panel.press(press, &self.live, &mut self.outbox),
            KeyOwner::Arena | KeyOwner::Game => {
                self.arena().map_or(Response::Ignored, |arena| arena.press(press, self.session()))
            }
        };
        let command = match (response, owner) {
            (Response::Used(command), _) => command.or(Some(Command::Redraw)),
            (
                Response::Ignored,
                KeyOwner::Runs
                | KeyOwner::Editor
                | KeyOwner::Menu
                | KeyOwner::Arena
                | KeyOwner::Workbench,
            ) => shortcut,
            // A game is steered by presses alone.
            (Response::Ignored, _) if press.is_repeat => None,
            (Response::Ignored, _) => self.press_in_game(press),
        };
        if let Some(command) = command {
            self.command(command);
        }
    }

    /// Returns the key's command, or if it has none gives the key to the rules.
    fn press_in_game(&mut self, press: KeyPress) -> Option<Command> {
        let bindings = self.profile.bindings();
        let phase = self.session().map(Session::phase);
        let command = (press.zoom().map(Command::Restyle))
            .or_else(|| self.session()?.watching_command(press.key))
            .or_else(|| self.session()?.undo_command(press.key))
            .or_else(|| bindings.command(press.key, phase));
        let is_over = phase == Some(Phase::Over);
        let opens_runs = is_over && Some(press.key) == RunList::key(bindings);
        let command = command.or_else(|| self.command_for_runs().filter(|_| opens_runs));
        // Either key may have been meant for the game that has just ended.
        let pauses = bindings.command(press.key, Some(Phase::Playing)) == Some(Command::Pause);
        if is_over && (pauses || opens_runs) && self.session()?.has_only_just_stopped() {
            return None;
        }
        let is_claimed = |it: &Session| matches!(press.key, Keystroke::Game(key) if it.claims(key));
        if command.is_some() && !self.session().is_some_and(is_claimed) {
            return command;
        }
        let session = self.live.session_mut()?;
        let heard = bindings.heard_as(press.key, session.snapshot())?;
        self.keyboard.heard.push((press.key, heard));
        session.press(heard, &mut self.outbox);
        self.revision += u64::from(Some(session.phase()) != phase);
        None
    }

    /// Goes to the game whoever has the keys, so that no key stays held for ever.
    fn release(&mut self, key: Keystroke) {
        if let (Some(key), Some(session)) = (self.keyboard.release(key), self.live.session_mut()) {
            session.release(key);
        }
        let watched = self.run_list.as_mut().and_then(RunList::watched_mut);
        if let (Keystroke::Game(key), Some(session)) = (key, watched) {
            session.release(key);
        }
    }

    fn type_letter(&mut self, letter: char) {
        match self.key_owner() {
            KeyOwner::Console if !self.keyboard.is_zooming => self.console.type_letter(letter),
            KeyOwner::Panel => self.panel.type_letter(letter),
            KeyOwner::Dialog if !self.keyboard.is_zooming => self.dialog.type_letter(letter),
            KeyOwner::Workbench => {
                if let Some(workbench) = &mut self.workbench {
                    workbench.type_letter(letter);
                }
            }
            _ => return,
        }
        self.revision += 1;
    }

    fn handle_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Games(paths) => self.menu.offer(CardKind::OwnGame, paths),
            Reply::Maps(paths) => self.menu.offer(CardKind::Map, paths),
            Reply::Map(Ok(OpenedMap { path, draft, notice })) => {
                let mut editor = Editor::new(self.files.clone(), path, draft, Vec::new());
                editor.came_from_menu = true;
                self.editor = Some(editor);
                self.menu.close();
                if let Some(notice) = notice {
                    self.outbox.note(&notice);
                }
            }
            Reply::Map(Err(why)) => self.outbox.warn(&format!("the map was not opened: {why}")),
            Reply::Copied(Ok(folder)) => {
                self.outbox.report(format_args!("note: the rules are now in {folder}"));
                self.command(Command::WorkIn(folder));
            }
            Reply::Copied(Err(why)) => {
                if self.menu.shows_options() {
                    self.command(Command::PlayCard);
                }
                self.outbox.warn(&format!("the rules were not copied: {why}"));
            }
            Reply::Lessons(offers) => self.menu.offer_lessons(offers),
            Reply::LessonCopied(Ok(folder)) => {
                self.outbox.report(format_args!("note: the lesson is now in {folder}"));
                self.command(Command::WorkIn(folder));
            }
            Reply::LessonCopied(Err(why)) => {
                self.outbox.warn(&format!("the lesson was not copied: {why}"));
            }
            Reply::Tested(run, reports) => self.note_tested(&run, reports),
            Reply::NotOpened(why) => {
                self.outbox.report(format_args!("warning: {why}"));
                if let Some(workbench) = &mut self.workbench {
                    workbench.note_not_opened(why);
                }
            }
            Reply::HandedIn(written) => self.note_handed_in(written),
            Reply::LevelSaved(written) => {
                if let Some(editor) = &mut self.editor {
                    editor.note_saved(written);
                }
            }
            Reply::Recording(path, read) => {
                if let Some(arena) = &mut self.arena {
                    arena.watch(&path, read, self.files.clone(), &mut self.live, &mut self.outbox);
                }
            }
            // There is nothing new to show.
            Reply::Autosaved(Ok(())) => return self.autosave.note_reply(true),
            Reply::Autosaved(Err(why)) => {
                self.autosave.note_reply(false);
                return self.handle_reply(Reply::StoreFailed(why));
            }
            Reply::Scores { best, today } => self.scores.adopt(best, today),
            Reply::Runs(stored) => self.scores.adopt_runs(stored),
            Reply::Run(id, read) => {
                if let Some(list) = &mut self.run_list {
                    list.watch(&id, read, &mut self.outbox);
                }
            }
            Reply::Memories(stored) => self.live.adopt_memories(stored, &mut self.outbox),
            Reply::Preferences(stored) => self.profile.adopt(stored),
            Reply::StoreFailed(_) if self.has_warned_of_store => return,
            Reply::StoreFailed(why) => {
                self.has_warned_of_store = true;
                self.outbox.warn(&format!("scores, settings or games are not being kept: {why}"));
            }
            Reply::Note(text) => self.outbox.note(&text),
            Reply::Warning(text) => self.outbox.warn(&text),
        }
        self.revision += 1;
    }
}
