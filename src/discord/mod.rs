//! The Discord front end: interactions become requests, and replies become embeds.

mod chart;
mod clock;
mod courier;
mod gateway;
mod guilds;
mod http;
mod ids;
mod incoming;
mod markdown;
mod metrics;
mod permissions;
mod register;
pub(crate) mod render;
mod respond;
mod rest;
mod rest_error;
mod roles;
mod second_bot;
mod shard_states;
mod shards;

pub(crate) use clock::DiscordClock;
pub(crate) use courier::Courier;
pub(crate) use gateway::{Gateway, GatewayInfo, Reports};
pub(crate) use guilds::Guilds;
pub(crate) use http::DISCORD;
#[cfg(test)]
pub(crate) use markdown::{CommandIds, Style};
pub(crate) use metrics::Metrics;
pub(crate) use register::{Application, Registration};
pub(crate) use respond::Responder;
pub(crate) use rest::{Api, Rest};
pub(crate) use second_bot::SecondBot;
pub(crate) use shard_states::ShardStates;
pub(crate) use shards::Shards;
