//! What the workbench can be asked to do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkbenchCommand {
    OpenFile,
    OpenFolder,
    /// Hides the task and the tests, or shows them again.
    Fold,

    PreviousStep,
    NextStep,
    Hint,
    /// By lines, as is the next.
    ScrollTask(isize),
    ScrollReason(isize),

    /// Shows why the test with this index fails, in the game's place.
    Inspect(usize),
    /// Plays that test's game, or pauses it.
    Watch,
    Seek(u64),

    /// Opens the form that asks whose work it is.
    HandIn,
    /// Writes the zip.
    Pack,
    OpenFolderOfZip,
    /// Closes the form, or else the failed test, or else gives the keys back to the game.
    Back,
}
