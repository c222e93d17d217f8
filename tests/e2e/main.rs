//! The real binary, end to end. Discord is the stand-in in `support`, never the real one.

mod clock;
mod copies;
mod deliveries;
mod duels;
mod durability;
mod gateway;
mod hosts;
mod kills;
mod languages;
mod operating;
mod phone;
mod playing;
mod postgres;
mod replies;
mod scaling;
mod servers;
mod setup;
mod starting;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
