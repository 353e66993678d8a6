//! Turns what the window is doing into pixels. Never calls Lua.

mod board;
mod canvas;
mod text;
mod theme;
