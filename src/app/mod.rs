//! What every command runs within: requests, limits, permissions, the transaction, and what falls
//! due.

mod call;
mod caller;
mod command;
mod deliveries;
mod dispatch;
mod drafts;
mod due;
mod erasing;
mod heavy_work;
mod judging;
mod options;
mod reply;
mod request;
mod saving;
mod services;
mod transaction;

pub(crate) use call::Call;
pub(crate) use caller::Caller;
pub(crate) use command::{Command, plain, reading, writing};
pub(crate) use deliveries::{Next, Run, close_contest, crown};
pub(crate) use dispatch::{App, Status};
pub(crate) use erasing::{erase_from_places, erase_player};
pub(crate) use options::{Accepts, MAX_TEXT, Opt, OptionType, Options, Within, options};
pub(crate) use reply::{Choice, Error, Outcome, Reply, Response, refuse};
pub(crate) use request::{Input, Member, Pressed, Request, Value};
pub(crate) use services::Services;
