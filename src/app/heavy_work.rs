//! Solving and drawing, off the async threads and shared fairly between players.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::game::PlayerId;
use crate::queues::Queues;

pub(crate) struct HeavyWork {
    players: Queues<PlayerId>,
    threads: Arc<Semaphore>,
}

impl Default for HeavyWork {
    fn default() -> Self {
        // Half of the cores, so that the coach never takes them all from the games.
        let threads =
            std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 2));
        Self {
            players: Queues::default(),
            threads: Semaphore::new(threads).into(),
        }
    }
}

impl HeavyWork {
    /// A player has one job in the common queue at a time, however many they ask for.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        player: PlayerId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let _turn = self.players.wait(player).await;
        let thread = self.threads.clone().acquire_owned().await?;
        Ok(tokio::task::spawn_blocking(move || (work(), drop(thread)).0).await?)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn one_players_flood_delays_another_by_one_job() {
        let heavy = HeavyWork {
            players: Queues::default(),
            threads: Semaphore::new(1).into(),
        };
        let order = Arc::new(Mutex::new(Vec::new()));
        let job = |player| {
            let order = order.clone();
            heavy.run(PlayerId(player), move || order.lock().unwrap().push(player))
        };
        // Held until all have asked, so that the order does not depend on how fast a thread is.
        let busy = heavy.threads.acquire().await.unwrap();
        tokio::join!(biased; join_all([1, 1, 1, 1, 2].map(job)), async { drop(busy) });
        assert_eq!(*order.lock().unwrap(), [1, 2, 1, 1, 1]);
    }
}
