//! Giving solved dailies and contest games their Skill. One that has none is found again after any
//! crash.

use std::sync::PoisonError;

use anyhow::Result;
use jiff::SignedDuration;

use super::services::Services;
use crate::game::{Game, Place, PlayerId, Skill, Verdicts};
use crate::solver;
use crate::store::{self, Unjudged};

/// Few enough that a game which has just ended soon has its turn, however many older ones are
/// waiting.
const AT_ONCE: u32 = 20;
const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(5);

impl Services {
    /// Whether a result must wait, since a Skill that is still to come could break a tie in it.
    /// That is for five minutes at most from the first time of asking.
    pub(crate) async fn is_awaiting_skill(&self, place: Place) -> store::Result<bool> {
        let has_unjudged = self.store.read(place).has_unjudged().await?;
        let now = self.now();
        let mut waiting = self
            .awaiting_skill
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        // Long enough that the delivery which follows a wait does not begin another.
        waiting.retain(|_, &mut since| now.duration_since(since).abs() < LONGEST_WAIT * 2);
        if !has_unjudged {
            waiting.remove(&place);
            return Ok(false);
        }
        Ok(now.duration_since(*waiting.entry(place).or_insert(now)) < LONGEST_WAIT)
    }

    /// Judges the newest few. False if there were none.
    pub(crate) async fn judge_some(&self) -> Result<bool> {
        let mut judged = Vec::new();
        for unjudged in self.store.unjudged(AT_ONCE).await? {
            let board = unjudged.game.as_ref().map(|game| game.board().clone());
            let review = move || solver::review_board(&board?)?.skill;
            let mark = self.heavy_work.run(PlayerId::BOT, review).await?;
            judged.push((unjudged, mark.map_or(Skill::TooShort, Skill::Of)));
        }
        judged.sort_by_key(|(unjudged, _)| unjudged.place);
        for same_place in judged.chunk_by(|(one, _), (other, _)| one.place == other.place) {
            let mut tx = self.store.write(same_place[0].0.place).await?;
            let calendar = tx.settings().await?.calendar;
            for &(Unjudged { id, .. }, skill) in same_place {
                // Read again, since it may have been struck meanwhile.
                let Some(game) = tx.game(id).await?.filter(Game::awaits_skill) else {
                    tx.stop_awaiting_skill(id);
                    continue;
                };
                let judged = game.with_verdicts(Verdicts {
                    skill,
                    ..game.board().verdicts
                });
                tx.save_game(&game, &judged, &calendar, self.now()).await?;
            }
            tx.commit().await?;
        }
        Ok(!judged.is_empty())
    }

    pub(crate) async fn judge_all(&self) -> Result<()> {
        while self.judge_some().await? {}
        Ok(())
    }
}
