//! How each database is reached, judged and written to.

pub(super) mod advice;
pub(super) mod connect;
pub(super) mod connection;
pub(super) mod error;
pub(super) mod file;
pub(super) mod inspect;
pub(super) mod location;
pub(super) mod migrations;
pub(super) mod postgres;
mod postgres_pool;
mod postgres_url;
pub(super) mod sql;
pub(super) mod sqlite;
pub(super) mod use_lock;
