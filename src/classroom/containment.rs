//! Keeps a bug that one submission or bot meets from costing the others their results.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::project::{Diagnostic, Error};

/// Turns a panic into an error. After an error, the caller must drop whatever `work` was changing.
pub fn contain_panic<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(Diagnostic::error("this failed because of a fault in gridcoil itself").into())
    })
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use crate::classroom::{Contestant, Finish, Seating, Tournament};
    use crate::project::{Entry, Files, Recipe, SeedAndDate};

    /// Stands in for a bug that only one bot meets.
    struct PanicsOnAnn;

    impl Files for PanicsOnAnn {
        fn read(&self, path: &str) -> Entry {
            assert_ne!(path, "ann.lua");
            Entry::Missing
        }
    }

    #[test]
    fn a_bot_that_meets_a_panic_forfeits_and_the_other_wins() {
        let bot = |name: &str| Contestant { name: name.into(), source: name.into() };
        let tournament = Tournament {
            recipe: Recipe { rules: vec!["survival".into()], ..Recipe::default() },
            seed_and_date: SeedAndDate::new(1, "2027-01-01".into()),
            contestants: vec![bot("ann.lua"), bot("careful")],
            seats: 2,
            games: 1,
            ticks: 10,
        };
        let seating = Seating { seed: 1, seated: vec![0, 1] };
        let (bout, _) = tournament.play(&seating, Rc::new(PanicsOnAnn)).unwrap();
        let Finish::Forfeited(error) = &bout.seats[0].finish else { panic!("{bout:?}") };
        assert!(error.message.contains("a fault in gridcoil itself"), "{error}");
        assert_eq!(bout.seats[1].finish, Finish::Won);
    }
}
