//! Whole games that test loading, the API, the sandbox and reloading.

mod api;
mod arguments;
mod copies;
mod declarations;
mod hoarding;
mod large_saves;
mod loading;
mod mutations;
mod ordinary;
mod reference;
mod refusals;
mod reload;
pub mod runaways;
mod sandbox;
mod slips;

/// Each function that scripts can call, with its parameters.
fn functions() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    super::api::public().map(|native| (native.name, native.parameters))
}
