//! A thread of its own for each shard's runner.
//!
//! After some closes, such as one with no code, serenity's runner spins without ever yielding. On a
//! shared runtime that would freeze the whole bot.

use std::io;
use std::time::Duration;

use serenity::all::OnlineStatus;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::runner::Runner;

/// A runner that has not yielded for this long is taken to be spinning.
const STALL: Duration = Duration::from_secs(1);

/// Dropping it ends the thread and whatever runs there, once that yields.
pub(super) struct ShardThread {
    runtime: Handle,
    _stop: oneshot::Sender<()>,
}

impl ShardThread {
    pub(super) fn start(shard: u32) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (_stop, stopped) = oneshot::channel();
        let handle = runtime.handle().clone();
        std::thread::Builder::new()
            .name(format!("shard {shard}"))
            .spawn(move || {
                runtime.block_on(async {
                    let _ = stopped.await;
                    // The session's last events may still be waiting for their turn.
                    sleep(Duration::from_millis(10)).await;
                });
            })?;
        Ok(Self {
            runtime: handle,
            _stop,
        })
    }

    pub(super) fn spawn<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> JoinHandle<T> {
        self.runtime.spawn(work)
    }

    /// A spinning runner still reads its messages. Sending anything fails on its closed socket, and
    /// that ends it. On a sound socket this one does no harm.
    pub(super) async fn end_any_spin(&self, runner: &Runner) -> ! {
        loop {
            if timeout(STALL, self.spawn(async {})).await.is_err() {
                runner
                    .messenger()
                    .await
                    .inspect(|runner| runner.set_status(OnlineStatus::Online));
            } else {
                sleep(STALL / 2).await;
            }
        }
    }
}
