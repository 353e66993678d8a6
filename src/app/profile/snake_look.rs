//! How a person's own snake is drawn. No rule can tell, so it has no part in scores or recordings.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SnakeLook {
    Racer,
    Viper,
    Tiger,
    Candy,
    Coral,
    Flame,
    Ice,
    Rainbow,
    /// Also stands for a look that only a later gridcoil knows.
    #[default]
    #[serde(other)]
    Spotted,
}

impl SnakeLook {
    pub const ALL: [(Self, &str); 9] = [
        (Self::Spotted, "Spotted"),
        (Self::Racer, "Racer"),
        (Self::Viper, "Viper"),
        (Self::Tiger, "Tiger"),
        (Self::Candy, "Candy"),
        (Self::Coral, "Coral"),
        (Self::Flame, "Flame"),
        (Self::Ice, "Ice"),
        (Self::Rainbow, "Rainbow"),
    ];
}
