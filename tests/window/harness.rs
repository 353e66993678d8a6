//! `gridcoil` running on a display and in a folder of its own.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::display::{Display, SCREEN_WIDTH};

/// Colours of the dark theme.
pub const ACCENT: u32 = 0x62b8ff;
pub const ERROR: u32 = 0xff8484;
pub const GOOD: u32 = 0x62dd8b;

/// Long, because it is only ever waited out by a test that fails.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Window {
    program: Child,
    display: Display,
    root: Rc<TempDir>,
    id: u32,
    /// From starting the program to seeing something on the screen.
    #[allow(dead_code, reason = "only the benchmarks read it")]
    pub first_frame: Duration,
}

impl Window {
    /// Runs `gridcoil ARGUMENTS` among `files`. `None` means that the test is skipped.
    pub fn open(arguments: &str, files: &[(&str, &str)]) -> Option<Self> {
        Some(Self::open_on(Display::start()?, arguments, files, |_| {}))
    }

    /// Plays `rule` as `mine.lua`, on a board that wraps.
    pub fn play(rule: &str) -> Option<Self> {
        Self::open("play wrap mine.lua", &[("mine.lua", rule)])
    }

    pub fn open_with_layout(layout: &str, arguments: &str, files: &[(&str, &str)]) -> Option<Self> {
        let display = Display::start()?;
        display.use_layout(layout);
        Some(Self::open_on(display, arguments, files, |_| {}))
    }

    /// `adjust` has the last word on how the program is started.
    pub fn open_on(
        display: Display,
        arguments: &str,
        files: &[(&str, &str)],
        adjust: fn(&mut Command),
    ) -> Self {
        let root = tempfile::tempdir().unwrap();
        let work = root.path().join("work");
        fs::create_dir(&work).unwrap();
        for (path, text) in files {
            fs::create_dir_all(work.join(path).parent().unwrap()).unwrap();
            fs::write(work.join(path), text).unwrap();
        }
        Self::launch(arguments, display, Rc::new(root), adjust)
    }

    /// Runs it afresh, with the same files and the same home.
    pub fn open_again(self, arguments: &str) -> Self {
        let root = self.root.clone();
        drop(self);
        Self::launch(arguments, Display::start().unwrap(), root, |_| {})
    }

    fn launch(
        arguments: &str,
        display: Display,
        root: Rc<TempDir>,
        adjust: fn(&mut Command),
    ) -> Self {
        let (work, home) = (root.path().join("work"), root.path().join("home"));
        let began = Instant::now();
        let mut program = Command::new(env!("CARGO_BIN_EXE_gridcoil"));
        program
            .args(arguments.split_whitespace())
            .current_dir(work)
            .env_clear()
            // Unless a test provides this file, there is no device to make a noise on.
            .env("ALSA_CONFIG_PATH", root.path().join("work/alsa.conf"))
            .env("DISPLAY", display.name())
            .env("GRIDCOIL_HOME", home.join("gridcoil"))
            .env("HOME", home)
            // Only a test's own programs may be asked to open a file.
            .env("PATH", root.path().join("work/bin"))
            .stdout(File::create(root.path().join("stdout")).unwrap())
            .stderr(File::create(root.path().join("stderr")).unwrap());
        adjust(&mut program);
        let program = program.spawn().unwrap();
        while display.is_blank() && began.elapsed() < PATIENCE {
            sleep(Duration::from_millis(1));
        }
        let mut window = Self { program, display, root, id: 0, first_frame: began.elapsed() };
        let search = || window.display.xdotool("search --onlyvisible --name ^gridcoil");
        window.id = window.wait_for("a window", || search()?.parse().ok());
        window.xdotool("windowfocus --sync WINDOW");
        window
    }

    /// `WINDOW` among the words stands for this window.
    pub fn xdotool(&self, words: &str) -> String {
        let printed = self.display.xdotool(&words.replace("WINDOW", &self.id.to_string()));
        printed.unwrap_or_else(|| panic!("xdotool {words} failed\n{}", self.stderr()))
    }

    /// Taps the keys as fast as can be.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// As on a slow computer, the keys are all waiting when the program next looks.
    pub fn keys_within_one_frame(&self, keys: &str) {
        self.send_signal("STOP");
        self.keys(keys);
        self.send_signal("CONT");
    }

    pub fn use_layout(&self, layout: &str) {
        self.display.use_layout(layout);
    }

    /// Clicks the button at this place in the window. It may not be there yet, so each step waits
    /// until the button's ground shows that it was seen.
    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdotool("windowmove --sync WINDOW 0 0");
        let ground = || self.pixel(x, y - 12);
        let change = |words: &str| {
            let before = ground();
            self.xdotool(words);
            self.wait_until(words, || ground() != before);
        };
        change(&format!("mousemove {x} {y}"));
        change("mousedown 1");
        change("mouseup 1");
    }

    /// With no time between down and up, or between one click and the next.
    pub fn click_all(&self, places: impl IntoIterator<Item = (usize, usize)>) {
        let click = |(x, y)| format!("mousemove --window WINDOW {x} {y} mousedown 1 mouseup 1");
        self.xdotool(&places.into_iter().map(click).collect::<Vec<_>>().join(" "));
    }

    pub fn process(&self) -> u32 {
        self.program.id()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    /// One of gridcoil's own files, if it has been written.
    pub fn stored(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.root.path().join("home/gridcoil").join(name)).ok()
    }

    pub fn save(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn stdout(&self) -> String {
        fs::read_to_string(self.root.path().join("stdout")).unwrap()
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.root.path().join("stderr")).unwrap()
    }

    /// What follows `start` on each line of stderr that begins with it.
    pub fn lines(&self, start: &str) -> Vec<String> {
        self.stderr().lines().filter_map(|line| line.strip_prefix(start)).map(Into::into).collect()
    }

    /// Waits until there are at least `count` such lines.
    pub fn wait_for_lines(&self, start: &str, count: usize) -> Vec<String> {
        let enough = || Some(self.lines(start)).filter(|lines| lines.len() >= count);
        self.wait_for(&format!("{count} of {start:?}"), enough)
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.display.pixels()
    }

    pub fn pixel(&self, x: usize, y: usize) -> u32 {
        self.pixels()[y * SCREEN_WIDTH + x]
    }

    /// How many pixels on the screen are `0xRRGGBB`.
    pub fn count(&self, colour: u32) -> usize {
        self.pixels().into_iter().filter(|pixel| *pixel == colour).count()
    }

    pub fn wait_until(&self, what: &str, is_so: impl Fn() -> bool) {
        self.wait_for(what, || is_so().then_some(()));
    }

    pub fn wait_for<T>(&self, what: &str, look: impl FnMut() -> Option<T>) -> T {
        patiently(look).unwrap_or_else(|| panic!("waited in vain for {what}\n{}", self.stderr()))
    }

    /// Gives it no chance to tidy up.
    pub fn kill(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }

    /// Sends a signal, and waits for the end.
    pub fn signal(&mut self, signal: i32) -> ExitStatus {
        self.send_signal(&signal.to_string());
        patiently(|| self.program.try_wait().unwrap()).expect("the program did not end")
    }

    fn send_signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.process());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Presses the close button.
    pub fn close(&mut self) -> ExitStatus {
        self.display.ask_to_close(self.id);
        patiently(|| self.program.try_wait().unwrap()).expect("the program did not end")
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.program.kill().ok();
        self.program.wait().ok();
    }
}

fn patiently<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let give_up = Instant::now() + PATIENCE;
    while Instant::now() < give_up {
        if let Some(found) = look() {
            return Some(found);
        }
        sleep(Duration::from_millis(20));
    }
    None
}
