//! The Discord front end: interactions become requests, and replies become embeds.

mod chart;
mod fleet;
mod gateway;
mod incoming;
mod metrics;
mod register;
pub(crate) mod render;
mod respond;
mod rest;
mod shards;

pub(crate) use fleet::Fleet;
pub(crate) use gateway::{FatalCloses, Gateway, GatewayInfo};
pub(crate) use metrics::Metrics;
pub(crate) use register::{Application, register};
pub(crate) use respond::Responder;
pub(crate) use rest::Rest;
pub(crate) use shards::Shards;
