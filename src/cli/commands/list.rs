//! `gridcoil list`: what is built in.

use crate::classroom::Lesson;
use crate::host::terminal;
use crate::project::built_in::Shelf;

pub fn list() {
    for (shelf, heading) in [
        (Shelf::Variants, "Variants"),
        (Shelf::Mixes, "\nMixes"),
        (Shelf::Rules, "\nRules"),
        (Shelf::Bots, "\nBots"),
        (Shelf::Levels, "\nLevels"),
    ] {
        terminal::print_line(heading);
        for file in shelf.contents() {
            terminal::print_line(format!("  {:<16} {}", file.name, file.description()));
        }
    }
    terminal::print_line("\nLessons");
    for lesson in Lesson::built_in() {
        terminal::print_line(format!("  {:<16} {}", lesson.name, lesson.task.summary));
    }
}
