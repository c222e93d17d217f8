//! How each database is reached, judged and written to.

pub(super) mod connect;
pub(super) mod connection;
pub(super) mod error;
pub(super) mod file;
pub(super) mod inspect;
pub(super) mod location;
pub(super) mod migrations;
pub(super) mod postgres;
pub(super) mod sql;
pub(super) mod sqlite;
