//! What handlers are given of the world outside. Tests replace the clock, the secrets and chance.

use jiff::Timestamp;
use rand::rngs::ThreadRng;

use super::drafts::Drafts;
use super::heavy_work::HeavyWork;
use crate::game::{Code, Rules};
use crate::store::Store;
use crate::views::help::Listing;

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) clock: Box<dyn Fn() -> Timestamp + Send + Sync>,
    pub(crate) secrets: Box<dyn Fn(Rules) -> Code + Send + Sync>,
    /// Seeds one move of the bot's.
    pub(crate) chance: Box<dyn Fn() -> u64 + Send + Sync>,
    pub(crate) heavy_work: HeavyWork,
    pub(super) drafts: Drafts,
    /// For the bot on Discord, without its permissions.
    pub(crate) invite_link: Option<String>,
    /// Every command, filled in by the dispatcher.
    pub(crate) listings: Vec<Listing>,
}

impl Services {
    /// With cryptographic secrets.
    pub(crate) fn new(store: Store, clock: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self {
            store,
            clock: Box::new(clock),
            secrets: Box::new(|rules| rules.random(&mut ThreadRng::default())),
            chance: Box::new(rand::random),
            heavy_work: HeavyWork::default(),
            drafts: Drafts::default(),
            invite_link: None,
            listings: Vec::new(),
        }
    }

    pub(crate) fn now(&self) -> Timestamp {
        (self.clock)()
    }
}
