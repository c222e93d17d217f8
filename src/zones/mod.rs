//! Time zones, by the names that people give them.

mod common_names;
mod finding;
#[cfg(test)]
mod tests;

pub(crate) use finding::{UnclearZone, find_zone, zones_like};
