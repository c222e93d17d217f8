use rand::rngs::StdRng;
use rand::seq::index;
use rand::{RngExt, SeedableRng};

use crate::game::{GameId, GameResult, Rating};

fn after_duel(ratings: [Rating; 2], result: GameResult) -> [Rating; 2] {
    let step =
        |own: Rating, rival, result| own.after(result, own.against(rival, result, GameId(1)));
    [
        step(ratings[0], ratings[1], result),
        step(ratings[1], ratings[0], result.opposite()),
    ]
}

#[test]
fn a_first_win_moves_two_newcomers_as_glicko_2_does() {
    let moved = |result| after_duel(Default::default(), result).map(|it| (it.points(), it.change));
    assert_eq!(moved(GameResult::Won), [(1662, 162), (1338, -162)]);
    assert_eq!(moved(GameResult::Draw), [(1500, 0); 2]);
}

/// Each finds the secret with their next guess at their own rate, from the fourth on.
#[test]
fn ratings_recover_the_order_of_players_of_known_strength() {
    const RATES: [f64; 5] = [0.1, 0.2, 0.35, 0.55, 0.9];
    for seed in 0..5 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut ratings = [Rating::default(); RATES.len()];
        for _ in 0..500 {
            let pair = index::sample(rng, RATES.len(), 2);
            let [one, other] = [pair.index(0), pair.index(1)];
            let [own, theirs] =
                [one, other].map(|player| (4..).find(|_| rng.random_bool(RATES[player])));
            let result = [GameResult::Won, GameResult::Draw, GameResult::Lost]
                [(own.cmp(&theirs) as isize + 1) as usize];
            [ratings[one], ratings[other]] = after_duel([ratings[one], ratings[other]], result);
        }
        assert!(
            ratings.is_sorted_by_key(|it| it.points()),
            "seed {seed}: {:?}",
            ratings.map(Rating::points)
        );
        assert!(ratings.iter().all(|it| it.to_string().parse() == Ok(*it)));
    }
}
