//! Noticing another bot on the same token. Discord sends each interaction to both, and takes the
//! first answer, so players' games come and go between two databases.

use tokio::sync::watch;

use crate::fault::Fatal;

/// One or two could be Discord's own doing.
const SIGNS_TO_STOP: u32 = 3;
const CURE: &str = "Stop one of the two, or give each an application of its own. \
                    If neither is yours, press Reset Token in the developer portal.";

pub(crate) struct SecondBot {
    /// Whether this process's database had no games at its start, so that stopping it loses
    /// nothing.
    is_newcomer: bool,
    signs: watch::Sender<u32>,
}

impl SecondBot {
    pub(crate) fn new(is_newcomer: bool) -> Self {
        Self {
            is_newcomer,
            signs: watch::Sender::new(0),
        }
    }

    /// For an action that this database recorded, and that something else had answered already.
    pub(super) fn note_sign(&self) {
        tracing::error!(
            "a second bot is using this token, with another database, and answered first. {CURE}"
        );
        self.signs.send_modify(|signs| *signs += 1);
    }

    /// Returns only if this process is the one that should give way.
    pub(super) async fn reason_to_stop(&self) -> Fatal {
        let _ = self
            .signs
            .subscribe()
            .wait_for(|&signs| self.is_newcomer && signs >= SIGNS_TO_STOP)
            .await;
        Fatal(format!(
            "another bot was already using this token, so this one, which had no games, has \
             stopped. {CURE}"
        ))
    }
}
