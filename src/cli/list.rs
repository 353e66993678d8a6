//! `gridcoil list`: what is built in.

use std::io::{Write, stdout};

use crate::script::built_in::Shelf;

pub fn list() -> anyhow::Result<()> {
    let mut out = stdout().lock();
    for (shelf, heading) in [
        (Shelf::Variants, "Variants"),
        (Shelf::Rules, "\nRules"),
        (Shelf::Bots, "\nBots"),
        (Shelf::Levels, "\nLevels"),
    ] {
        writeln!(out, "{heading}")?;
        for file in shelf.contents() {
            writeln!(out, "  {:<16} {}", file.name, file.description())?;
        }
    }
    Ok(())
}
