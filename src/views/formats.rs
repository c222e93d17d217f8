//! Each format's [`Look`].

use super::look::Look;
use crate::game::Game;

pub(crate) fn look_of(game: &Game) -> &dyn Look {
    match game {
        Game::Solo(game) => game,
        Game::Daily(game) => game,
        Game::Race(game) => game,
        Game::Turns(game) => game,
        Game::Contest(game) => game,
        Game::Team(game) => game,
        Game::Puzzle(game) => game,
        Game::Hidden(game) => game,
        Game::Archive(game) => game,
    }
}
