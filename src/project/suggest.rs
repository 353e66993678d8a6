//! Help for a name that does not exist.

/// A longer list of names is not worth reading.
const MAX_LISTED: usize = 60;

/// The name that `wrong` is most likely a slip for.
pub fn closest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain =
        |name: &str| name.chars().take(60).filter(|&c| c != '_').collect::<String>().to_lowercase();
    let wanted = plain(wrong);
    let allowed = (wanted.chars().count() + 1) / 3;
    let distances =
        names.into_iter().map(|name| (strsim::osa_distance(&wanted, &plain(name)), name));
    distances.filter(|&(distance, _)| distance <= allowed).min().map(|(_, name)| name)
}

/// "Did you mean `food`? The kinds are: food, rock." `plural` is what the names are names of.
pub fn choices<S: AsRef<str>>(
    wrong: &str,
    plural: &str,
    names: impl IntoIterator<Item = S>,
) -> String {
    let owned: Vec<S> = names.into_iter().collect();
    let mut names: Vec<&str> = owned.iter().map(AsRef::as_ref).collect();
    let guess =
        closest(wrong, names.iter().copied()).map(|name| format!("Did you mean `{name}`? "));
    let list = match names.len() {
        0 => format!("There are no {plural}."),
        1..=MAX_LISTED => format!("The {plural} are: {}.", names.join(", ")),
        _ => {
            let start: String = wrong.chars().take(60).collect();
            names.sort_by_cached_key(|name| (strsim::osa_distance(&start, name), *name));
            format!("Some of the {plural} are: {}.", names[..8].join(", "))
        }
    };
    guess.unwrap_or_default() + &list
}
