//! Whole games that test loading, the API, the sandbox and reloading.

mod additions;
mod api;
mod arguments;
mod closures;
mod copies;
mod coroutines;
mod declarations;
mod drawing;
mod flow;
mod hoarding;
mod large_saves;
mod loading;
mod moved;
mod mutations;
mod older_saves;
mod ordinary;
mod reference;
mod refusals;
mod reload;
pub mod runaways;
mod sandbox;
mod senses;
mod slips;
mod switches;

/// Each function that scripts can call, with its parameters.
fn functions() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    super::api::public().map(|native| (native.name, native.parameters))
}
