//! What can be asked of a tournament that is being shown.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaCommand {
    /// Plays the next match.
    Watch,
    /// Leaves the match that is playing for the standings. It counts if its end was seen.
    Leave,
    /// Counts the next match unseen, as the next two do for several.
    Skip,
    SkipRound,
    SkipToEnd,
    /// Takes the last match out of the standings, so that it is next again.
    Back,
    Restart,
    /// Turns so many pages of the standings, going round at the ends.
    Turn(isize),
}
