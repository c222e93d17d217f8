//! What serenity tells only to its log: why a connection failed, that a session is lost, and the
//! close codes after which Discord forbids reconnecting. The end-to-end tests try each of these
//! phrases.

use std::fmt;

use tokio::sync::{broadcast, watch};
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use crate::fault::Fatal;

const WRONG_TOKEN: u16 = 4004;
/// For close code 4007, after which serenity would resume, though Discord says to start a new
/// session.
const INVALID_SEQUENCE: &str = "Sent invalid seq";
const UPGRADE: &str = "Discord no longer accepts this version. Upgrade Bullpen.";

/// What serenity logs, the close code, and the remedy.
const CLOSES: [(&str, u16, &str); 6] = [
    ("Sent invalid authentication", WRONG_TOKEN, ""),
    (
        "Sent invalid shard data",
        4010,
        "Correct SHARDS, or leave it unset.",
    ),
    (
        "Shard has too many guilds",
        4011,
        "The bot needs more shards: raise the total in SHARDS, or leave it unset.",
    ),
    ("Unknown unclean close 4012", 4012, UPGRADE),
    ("Invalid gateway intents", 4013, UPGRADE),
    ("Disallowed gateway intents", 4014, UPGRADE),
];

#[derive(Clone)]
pub(crate) struct Reports {
    fatal_close: watch::Sender<Option<(u16, &'static str)>>,
    /// A shard's number, and why it could not connect, unless it had.
    endings: broadcast::Sender<(String, Option<String>)>,
}

impl Reports {
    pub(crate) fn new() -> Self {
        Self {
            fatal_close: watch::Sender::default(),
            endings: broadcast::Sender::new(256),
        }
    }

    /// To be installed with the process's logging.
    pub(crate) fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        self.clone().with_filter(Targets::new().with_targets([
            ("serenity::gateway::shard", Level::WARN),
            ("serenity::gateway::bridge::shard_queuer", Level::WARN),
            ("serenity::gateway::bridge::shard_manager", Level::INFO),
        ]))
    }

    pub(super) async fn fatal_close(&self) -> Fatal {
        let close = self
            .fatal_close
            .subscribe()
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|close| *close);
        match close.unwrap_or_default() {
            (WRONG_TOKEN, _) => Fatal::wrong_token(),
            (code, remedy) => Fatal(format!(
                "Discord closed the gateway with code {code}. {remedy}"
            )),
        }
    }

    /// The next after this call, with its cause if connecting failed.
    pub(super) fn end_of_session(
        &self,
        shard: u32,
    ) -> impl Future<Output = Option<String>> + use<> {
        let mut endings = self.endings.subscribe();
        async move {
            loop {
                match endings.recv().await {
                    Ok((whose, cause)) if whose == shard.to_string() => return cause,
                    _ => {}
                }
            }
        }
    }
}

/// The words in an error's debug text.
fn gist(error: &str) -> String {
    let after = |field, end| Some(error.split_once(field)?.1.split_once(end)?.0);
    let status =
        after("Response { status: ", ',').map(|status| format!("it answered with status {status}"));
    status.unwrap_or_else(|| {
        after("message: \"", '"')
            .or(after("error: ", '}'))
            .unwrap_or(error)
            .trim()
            .replace('"', "")
    })
}

impl<S: Subscriber> Layer<S> for Reports {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let text = format!("{value:?}");
            // What follows the shard's own name, so that no text from the network can match.
            let said = text.split_once("}] ").unwrap_or_default().1;
            let failure = text
                .strip_prefix("[Shard Queuer] Err starting shard ")
                .and_then(|it| it.split_once(": "));
            if let Some((shard, error)) = failure {
                let _ = self.endings.send((shard.into(), Some(gist(error))));
            } else if let Some(shard) = text.strip_prefix("Restarting shard ") {
                let _ = self.endings.send((shard.into(), None));
            } else if let Some((shard, _)) = text
                .split_once("ShardId(")
                .and_then(|(_, rest)| rest.split_once(')'))
                && said.starts_with(INVALID_SEQUENCE)
            {
                let _ = self.endings.send((shard.into(), None));
            } else if let Some(&(_, code, remedy)) =
                CLOSES.iter().find(|(phrase, ..)| said.starts_with(phrase))
            {
                self.fatal_close.send_replace(Some((code, remedy)));
            }
        });
    }
}
