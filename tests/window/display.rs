//! An X server for one test.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::{env, fs, io, thread};

use tempfile::TempDir;

/// Of the usual screen, in pixels.
pub const SCREEN_WIDTH: usize = 1280;
const SCREEN_HEIGHT: usize = 800;

/// Says that the test is skipped, or fails it where skipping is not allowed.
pub fn skip_for_lack_of<T>(missing: &str) -> Option<T> {
    let is_required = env::var("GRIDCOIL_REQUIRE_WINDOW").is_ok_and(|value| value == "1");
    assert!(!is_required, "{missing} is not installed, and GRIDCOIL_REQUIRE_WINDOW=1");
    // Written directly, because the test runner hides what `eprintln!` prints.
    let test = thread::current().name().unwrap_or_default().to_owned();
    writeln!(io::stderr(), "SKIPPED {test}: {missing} is not installed").ok();
    None
}

pub struct Display {
    server: Child,
    number: u32,
    /// Where the server keeps its pixels.
    folder: TempDir,
}

impl Display {
    /// `None` means that the test must be skipped, which has then been said.
    pub fn start() -> Option<Self> {
        Self::with_screen(&format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"))
    }

    /// Only the usual screen's pixels can be read.
    pub fn with_screen(screen: &str) -> Option<Self> {
        let path = env::var_os("PATH").unwrap_or_default();
        let is_missing = |name: &&str| !env::split_paths(&path).any(|at| at.join(name).is_file());
        if let Some(missing) = ["Xvfb", "xdotool", "setxkbmap"].into_iter().find(is_missing) {
            return skip_for_lack_of(missing);
        }
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0".split(' '))
            .args([screen, "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Some(Self { server, number: number.trim().parse().expect("Xvfb did not start"), folder })
    }

    pub fn name(&self) -> String {
        format!(":{}", self.number)
    }

    /// What it printed, if it succeeded. `words` are split at spaces.
    pub fn xdotool(&self, words: &str) -> Option<String> {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.args(words.split(' ')).env("DISPLAY", self.name()).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Such as `fr`, or `ru,us` for two.
    pub fn use_layout(&self, layout: &str) {
        let set = Command::new("setxkbmap").args(["-display", &self.name(), layout]).status();
        assert!(set.unwrap().success(), "there is no layout {layout}");
    }

    pub fn is_blank(&self) -> bool {
        self.pixels().iter().all(|pixel| *pixel == 0)
    }

    /// The whole screen row by row, as `0xRRGGBB`.
    pub fn pixels(&self) -> Vec<u32> {
        let dump = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let (pixels, _) = dump[dump.len() - SCREEN_WIDTH * SCREEN_HEIGHT * 4..].as_chunks();
        pixels.iter().map(|pixel| u32::from_ne_bytes(*pixel) & 0xff_ffff).collect()
    }

    /// Sends `WM_DELETE_WINDOW`, as a close button does. There is no window manager here to do it,
    /// and xdotool can only destroy a window, so this speaks the X protocol itself.
    pub fn ask_to_close(&self, window: u32) {
        let socket = format!("/tmp/.X11-unix/X{}", self.number);
        let socket = UnixStream::connect(socket).unwrap();
        let ask = |request: &[u8], reply_length: usize| {
            let mut reply = vec![0; reply_length];
            (&socket).write_all(request).unwrap();
            (&socket).read_exact(&mut reply).unwrap();
            reply
        };
        let greeting = ask(b"l\0\x0b\0\0\0\0\0\0\0\0\0", 8);
        ask(&[], 4 * usize::from(u16::from_le_bytes([greeting[6], greeting[7]])));
        // Both names are a whole number of words long, so they need no padding.
        let atom = |name: &str| {
            let intern_atom = [16, 0, 2 + name.len() as u8 / 4, 0, name.len() as u8, 0, 0, 0];
            ask(&[&intern_atom, name.as_bytes()].concat(), 32)[8..12].to_vec()
        };
        let (protocols, delete) = (atom("WM_PROTOCOLS"), atom("WM_DELETE_WINDOW"));
        let (send_event, client_message) = ([25, 0, 11, 0], [33, 32, 0, 0]);
        let window = window.to_le_bytes();
        let event = [&client_message[..], &window, &protocols, &delete, &[0; 16]].concat();
        ask(&[&send_event[..], &window, &[0; 4], &event].concat(), 0);
        // The reply shows that the request before it was dealt with.
        atom("WM_PROTOCOLS");
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked politely, the server removes its socket.
        let terminate = format!("kill {}", self.server.id());
        if !Command::new("sh").args(["-c", &terminate]).status().is_ok_and(|done| done.success()) {
            self.server.kill().ok();
        }
        self.server.wait().ok();
    }
}
