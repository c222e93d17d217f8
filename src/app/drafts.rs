//! Guesses that are being tapped out. They are the one thing kept only in memory, so that a tap
//! needs no commit.

use std::sync::{Mutex, PoisonError};

use hashlink::LruCache;

use crate::game::{Game, GameId, MessageId, PlayerId, RequestId};
use crate::keypad::Draft;

/// Past this many, the draft that was tapped longest ago is forgotten.
const MOST: usize = 10_000;
/// Discord can deliver a tap twice, but not this many taps apart.
const TAPS_REMEMBERED: usize = 16;

pub(crate) struct Drafts(Mutex<LruCache<(GameId, PlayerId), Entry>>);

#[derive(Default)]
struct Entry {
    /// Any other message shows an empty draft, so Enter never plays a code that its own did not
    /// show.
    message: Option<MessageId>,
    draft: Draft,
    taps: Vec<RequestId>,
}

impl Default for Drafts {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MOST)))
    }
}

impl Drafts {
    pub(crate) fn get(&self, game: &Game, player: PlayerId, message: MessageId) -> Draft {
        self.on(game.id(), player, message).at(game.position())
    }

    pub(crate) fn is_noting(&self, game: GameId, player: PlayerId, message: MessageId) -> bool {
        self.on(game, player, message).is_noting
    }

    fn on(&self, game: GameId, player: PlayerId, message: MessageId) -> Draft {
        let drafts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        drafts
            .peek(&(game, player))
            .filter(|entry| entry.message == Some(message))
            .map(|it| it.draft.clone())
            .unwrap_or_default()
    }

    /// `None` if this tap has been counted already.
    pub(crate) fn change<T>(
        &self,
        game: &Game,
        player: PlayerId,
        message: MessageId,
        tap: RequestId,
        change: impl FnOnce(&mut Draft) -> T,
    ) -> Option<T> {
        let mut drafts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut entry = drafts.remove(&(game.id(), player)).unwrap_or_default();
        let changed = (!entry.taps.contains(&tap)).then(|| {
            entry.taps.truncate(TAPS_REMEMBERED - 1);
            entry.taps.insert(0, tap);
            let kept =
                (entry.message.replace(message) == Some(message)).then(|| entry.draft.clone());
            entry.draft = kept.unwrap_or_default().at(game.position());
            change(&mut entry.draft)
        });
        drafts.insert((game.id(), player), entry);
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::formats::Solo;
    use crate::game::{Board, Code, Rules, Seat};

    #[test]
    fn only_the_latest_drafts_are_kept() {
        let drafts = Drafts::default();
        let board = Board::new(Rules::CLASSIC, Code::new(0..4), Default::default());
        let seat = |id| Seat::unopened(GameId(id as i64), PlayerId(1), board.clone());
        let game = |id| {
            Game::Solo(Solo {
                seat: seat(id),
                is_private: false,
                has_guide: false,
            })
        };
        for id in 0..=MOST {
            drafts.change(
                &game(id),
                PlayerId(1),
                MessageId(1),
                RequestId(1),
                |draft| draft.add(Rules::CLASSIC, 7),
            );
        }
        assert_eq!(
            [0, 1, MOST].map(|id| drafts
                .get(&game(id), PlayerId(1), MessageId(1))
                .symbols()
                .len()),
            [0, 1, 1]
        );
    }
}
