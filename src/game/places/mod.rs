//! What a server or a chat decides for itself: its settings, its days, who may do what, and how
//! long it is kept.

pub(super) mod access;
pub(super) mod calendar;
pub(super) mod moderation;
pub(super) mod outage;
pub(super) mod people;
pub(super) mod place;
pub(super) mod server;
pub(super) mod settings;
