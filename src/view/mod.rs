//! Turns what the window is doing into pixels. Never calls Lua.

mod canvas;
mod text;
mod theme;
