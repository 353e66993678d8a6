//! Bronze, silver and gold, and the scores that win them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }
}

/// The least score for each of [`Medal::ALL`]. They are positive, and they rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub [i64; 3]);

impl Default for Medals {
    /// These suit a point for each food on a board of the usual size.
    fn default() -> Self {
        Self([10, 25, 50])
    }
}

impl Medals {
    pub fn score_for(self, medal: Medal) -> i64 {
        self.0[medal as usize]
    }

    /// The best that `score` wins.
    pub fn won_by(self, score: i64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| score >= self.score_for(*medal))
    }

    /// The first that `score` does not win.
    pub fn next_after(self, score: i64) -> Option<Medal> {
        Medal::ALL.into_iter().find(|medal| score < self.score_for(*medal))
    }
}
