//! The bot's moves in a duel.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::index;
use serde_json::json;

use crate::measure::{Waits, serve};
use crate::support::GUILDS;

pub(super) async fn run() {
    println!("duel: a guess and the bot's reply, from a cold start");
    let (site, _bot) = serve().await;
    let rng = &mut StdRng::seed_from_u64(1);
    for level in ["easy", "fair", "perfect"] {
        let mut waits = Waits::default();
        for mode in ["classic", "plusminus", "mastermind"].repeat(40) {
            let member = site.discord.member("Player", GUILDS[0]);
            let mut board = member
                .press(
                    &member
                        .slash("duel", json!({"level": level, "mode": mode}))
                        .await,
                    "Random",
                )
                .await;
            while board.button("Rematch").is_none() {
                let guess: String = index::sample(rng, 6, 4)
                    .iter()
                    .map(|symbol| (symbol + 1).to_string())
                    .collect();
                board = waits.add(member.guess(&guess).await);
            }
        }
        println!("  {level}: {waits}");
    }
}
