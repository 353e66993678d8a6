//! The real program in a real window, under Xvfb and xdotool.
//!
//! Without those programs each test says that it is skipped, or fails if
//! `GRIDCOIL_REQUIRE_WINDOW=1`.
#![cfg(target_os = "linux")]

mod arena;
mod buttons;
mod clicks;
mod console;
mod display;
mod editor;
mod harness;
mod layouts;
mod lessons;
mod machines;
mod memory;
mod mending;
mod menu;
mod panel;
mod playing;
mod preferences;
mod recordings;
mod rewinding;
mod saving;
mod sound;
