//! Duels in turns, on the real binary.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::{GUILDS, Member, Site, Solver, bot_user, stored_games};

const SECRET: &str = "9876";

/// Takes whatever step the board offers, for ever. `rival` is `None` for the bot.
async fn play_on(player: &Member, rival: Option<&Member>, results: &mut usize) {
    let everyone: Vec<_> = [player].into_iter().chain(rival).collect();
    let codes = Solver::default().0;
    loop {
        for member in &everyone {
            let board = member.run("duel").await;
            let text = board.text();
            if text.contains("challenges") || text.contains("still waiting") {
                member.press(&board, "Decline").await;
                let options = rival.map_or(
                    json!({"opponent": bot_user()}),
                    |_| json!({"style": "turns"}),
                );
                let offer = member.slash("duel", options).await;
                if let Some(other) = everyone.iter().find(|other| other.id != member.id) {
                    other.press(&offer, "Accept").await;
                }
            } else if text.contains(&format!("{} has yet to choose", member.name)) {
                member.fill(&board, "Choose secret", SECRET).await;
            } else if board.button("Guess").is_some() {
                let turn = text
                    .lines()
                    .filter(|line| line.contains("🐂") && !line.contains("Bull"))
                    .count();
                let guess = if turn >= 3 && rival.is_some() {
                    SECRET
                } else {
                    str::from_utf8(&codes[turn + member.name.len() * 20]).unwrap()
                };
                let reply = member.guess(guess).await;
                assert!(!reply.text().contains("went wrong"), "{}", reply.text());
                *results += usize::from(reply.button("Rematch").is_some());
            }
        }
    }
}

#[tokio::test]
async fn a_kill_at_any_step_leaves_a_duel_that_can_go_on_and_no_secret_in_the_log() {
    let mut site = Site::new().await;
    let mut rng = StdRng::seed_from_u64(14);
    site.env.insert("RUST_LOG", "trace".into());
    let [ada, bo, cy] = ["Ada", "Bodil", "Cy"].map(|name| site.discord.member(name, GUILDS[0]));
    let mut bot = site.serve().await;
    let mut kills = 0;
    let mut results = [0; 2];
    while kills < 20 || results.iter().any(|&results| results < 2) {
        assert!(kills < 200, "the duels are stuck, with {results:?} results");
        let [between_people, against_bot] = &mut results;
        tokio::select! {
            _ = async { tokio::join!(play_on(&ada, Some(&bo), between_people), play_on(&cy, None, against_bot)) } => {}
            () = async {
                site.discord.after_requests(rng.random_range(1..12)).await;
                assert!(!bot.log().split(|c: char| !c.is_ascii_digit()).any(|word| word == SECRET));
                bot.kill().await;
            } => {}
        }
        bot = site.restart().await;
        kills += 1;
    }
    // The accepter is at most one guess ahead, and the bot is never owed a move.
    let seats = stored_games(&mut site.database().await, "pair IS NOT NULL").await;
    for accepter in seats.iter().filter(|seat| seat.duel != Some(seat.id)) {
        let challenger = seats
            .iter()
            .find(|seat| Some(seat.id) == accepter.duel)
            .unwrap();
        let most_ahead = usize::from(accepter.format != "bot");
        assert!(
            accepter.guesses.len() - challenger.guesses.len() <= most_ahead,
            "{accepter:?} {challenger:?}"
        );
    }
    site.discord.assert_no_faults();
}
