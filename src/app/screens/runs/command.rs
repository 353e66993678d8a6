//! What can be asked of the list of best runs.

use crate::app::scores::category::Category;

#[derive(Clone, Debug, PartialEq)]
pub enum RunsCommand {
    /// Over the menu or the game.
    Open(Category),
    /// The index of a run.
    Watch(usize),
    /// From a run to the list, or from the list to what is behind it.
    Back,
}
