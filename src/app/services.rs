//! What handlers are given of the world outside. Tests replace the clock, the secrets and chance.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use rand::rngs::ThreadRng;

use super::drafts::Drafts;
use super::heavy_work::HeavyWork;
use crate::game::{Code, Outage, Place, Rules, Server, Settings};
use crate::queues::Queues;
use crate::store::{self, Reader, Store};
use crate::views::help::Listing;

type FindOutage = dyn Fn(Place, Timestamp) -> Option<Outage> + Send + Sync;
type FindServer = dyn Fn(Place) -> Option<Arc<dyn Server>> + Send + Sync;

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) clock: Box<dyn Fn() -> Timestamp + Send + Sync>,
    pub(crate) secrets: Box<dyn Fn(Rules) -> Code + Send + Sync>,
    /// Seeds one move of the bot's.
    pub(crate) chance: Box<dyn Fn() -> u64 + Send + Sync>,
    /// The outage that a place has just come out of, if any.
    pub(crate) outages: Box<FindOutage>,
    /// `None` where the bot cannot see the channels and roles.
    pub(crate) servers: Box<FindServer>,
    pub(super) settling: Queues<Place>,
    /// Since when each place's results have been held back for a Skill.
    pub(super) awaiting_skill: Mutex<HashMap<Place, Timestamp>>,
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
            outages: Box::new(|_, _| None),
            servers: Box::new(|_| None),
            settling: Queues::default(),
            awaiting_skill: Mutex::default(),
            heavy_work: HeavyWork::default(),
            drafts: Drafts::default(),
            invite_link: None,
            listings: Vec::new(),
        }
    }

    pub(crate) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// The settings as they apply: a channel or a role that has been deleted counts as unset.
    pub(super) fn in_force(&self, place: Place, settings: Settings) -> Settings {
        let deleted = (self.servers)(place).map(|server| settings.deleted_in(&*server));
        settings.without(deleted.into_iter().flatten())
    }

    pub(super) async fn settings(&self, db: &mut Reader, place: Place) -> store::Result<Settings> {
        Ok(self.in_force(place, db.settings().await?))
    }
}
