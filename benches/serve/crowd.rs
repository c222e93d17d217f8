//! A server with a long history, beside an empty one.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::history::{self, GAMES_EACH};
use crate::measure::{Player, Waits, serve};
use crate::support::{Bot, GUILDS, Member, Site};

const MAKE_UP_SKILL: &str = r#"
    UPDATE games SET score = REPLACE(score, '"pending"', '{"of":' || (id * 7919 % 101) || '}'), is_unjudged = 0
    WHERE is_unjudged = 1;
    UPDATE players SET stale = 1"#;

/// Times the bot's catching up with old dailies, and then spares the benchmark the rest of it.
async fn upgraded(site: &Site) -> Bot {
    let recounted = async || {
        while site
            .number("SELECT COUNT(*) FROM players WHERE stale = 1")
            .await
            > 0
        {
            sleep(Duration::from_secs(1)).await;
        }
    };
    let bot = site.serve().await;
    let left = "SELECT COUNT(*) FROM games WHERE is_unjudged = 1";
    recounted().await;
    let before = site.number(left).await;
    let (waits, ()) = Player::new(site, GUILDS[1])
        .act_during(sleep(Duration::from_secs(5)))
        .await;
    let rate = (before - site.number(left).await) / 5;
    println!(
        "  old dailies get their Skill at {rate} a second; in another server meanwhile: {waits}"
    );
    bot.kill().await;
    site.execute(MAKE_UP_SKILL).await;
    let bot = site.restart().await;
    recounted().await;
    bot
}

pub(super) async fn run(players: u64) {
    println!(
        "crowd: {players} players and {} games in one server",
        players * GAMES_EACH
    );
    let site = history::in_format_1(players).await;
    let _bot = upgraded(&site).await;

    // Last in every ranking, which is the slowest place to be.
    let (empty_site, _empty_bot) = serve().await;
    let mut pair = [
        Player::new(&site, GUILDS[0]),
        Player::new(&empty_site, GUILDS[0]),
    ];
    let mut guesses = <[Waits; 2]>::default();
    let mut wins = <[Waits; 2]>::default();
    for turn in 0..3000 {
        let reply = pair[turn % 2].act().await;
        if reply.text().contains("Solved") {
            wins[turn % 2].0.push(reply.after);
            pair[turn % 2] = Player::new([&site, &empty_site][turn % 2], GUILDS[0]);
        }
        guesses[turn % 2].add(reply);
    }
    for (what, [crowded, empty]) in [("a guess", guesses), ("a winning guess", wins)] {
        let [crowded, empty] = [crowded, empty].map(|waits| waits.percentile(50));
        println!(
            "  {what}: median {crowded:.2} ms, {:.2}× that in an empty server",
            crowded / empty
        );
    }

    let mut boss = site.discord.member("Boss", GUILDS[0]);
    boss.id = 1;
    boss.permissions = Member::MANAGE_SERVER;
    let mut boards = Waits::default();
    for by in [
        "points", "average", "daily", "skill", "streak", "duels", "rating",
    ] {
        for period in [
            "all",
            "month",
            "week",
            "today",
            "yesterday",
            "last-week",
            "last-month",
        ] {
            let page = boards.add(
                boss.slash("leaderboard", json!({"by": by, "period": period}))
                    .await,
            );
            let last = json!({"custom_id": format!("table:1:{by}:classic:{period}:{}", players / 10 - 1), "component_type": 2});
            boards.add(boss.send(3, last, Some(&page)).next().await);
        }
    }
    println!("  every leaderboard's first page and its last full one: {boards}");

    let mut bystander = Player::new(&site, GUILDS[1]);
    let question = boss.run("resetscores").await;
    let (waits, reset) = bystander.act_during(boss.press(&question, "Confirm")).await;
    println!(
        "  a reset of all scores takes {:.1?}; in another server meanwhile: {waits}",
        reset.after
    );
    let (waits, undo) = bystander
        .act_during(boss.slash("resetscores", json!({"undo": true})))
        .await;
    println!(
        "  undoing it takes {:.1?}; in another server meanwhile: {waits}",
        undo.after
    );
    site.discord.assert_no_faults();
}
