//! One secret and the attempts at it, which every format has.

mod play;
mod stored;

pub(crate) use play::{Board, Ending, GUESS_LIMIT, HintPrice, Terms, Verdicts};
pub(super) use stored::is_default;
