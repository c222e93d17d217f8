//! Close codes after which Discord forbids reconnecting.
//!
//! serenity tells nobody of 4010 to 4012: it logs them, and then spins or identifies again. Its log is
//! therefore the one place to learn of them. The end-to-end tests try every code against these phrases.

use std::fmt;
use std::sync::Arc;

use tokio::sync::watch;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use crate::fault::Fatal;

const WRONG_TOKEN: u16 = 4004;
const UPGRADE: &str = "Discord no longer accepts this version. Upgrade Bullpen.";

/// What serenity logs, the close code, and the remedy.
const CLOSES: [(&str, u16, &str); 6] = [
    ("Sent invalid authentication", WRONG_TOKEN, ""),
    ("Sent invalid shard data", 4010, "Correct SHARDS, or leave it unset."),
    ("Shard has too many guilds", 4011, "The bot needs more shards: raise the total in SHARDS, or leave it unset."),
    ("Unknown unclean close 4012", 4012, UPGRADE),
    ("Invalid gateway intents", 4013, UPGRADE),
    ("Disallowed gateway intents", 4014, UPGRADE),
];

#[derive(Clone, Default)]
pub(crate) struct FatalCloses(Arc<watch::Sender<Option<(u16, &'static str)>>>);

impl FatalCloses {
    /// To be installed with the process's logging.
    pub(crate) fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        self.clone().with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
    }

    pub(super) async fn first(&self) -> Fatal {
        let close = self.0.subscribe().wait_for(Option::is_some).await.ok().and_then(|close| *close);
        match close.unwrap_or_default() {
            (WRONG_TOKEN, _) => Fatal::wrong_token(),
            (code, remedy) => Fatal(format!("Discord closed the gateway with code {code}. {remedy}")),
        }
    }
}

impl<S: Subscriber> Layer<S> for FatalCloses {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let text = format!("{value:?}");
            // What follows the shard's own name, so that no text from the network can match.
            let said = text.split_once("}] ").unwrap_or_default().1;
            if let Some(&(_, code, remedy)) = CLOSES.iter().find(|(phrase, ..)| said.starts_with(phrase)) {
                self.0.send_replace(Some((code, remedy)));
            }
        });
    }
}
