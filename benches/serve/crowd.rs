//! A server with a long history, beside an empty one.

use std::time::SystemTime;

use super::*;

const GAMES_EACH: u64 = 100;

/// Every player has played today, so every leaderboard lists them all. The bot's recount makes the totals.
fn history(players: u64) -> String {
    let (guild, now) = (GUILDS[0], SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros());
    let count = |to| {
        format!("WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {to})")
    };
    format!(
        "INSERT INTO guilds (id) VALUES ({guild});
         {} INSERT INTO players SELECT {guild}, i + 1, 'Regular', 1 FROM n;
         {} INSERT INTO games (id, guild, player, kind, round, mode, secret, guesses, hints, private, state, result,
                               touched, started, ended, cost, points)
         SELECT i + 1, {guild}, i % {players} + 1,
             CASE i / {players} WHEN 0 THEN 'daily' WHEN 1 THEN 'duel' ELSE 'solo' END,
             CASE i / {players} WHEN 0 THEN {} WHEN 1 THEN i / 2 END,
             'classic', '6732', '0123 4567 6701 6723 6732', 0, 0, 'won',
             CASE i / {players} WHEN 1 THEN CASE i % 2 WHEN 0 THEN 'won' ELSE 'lost' END END,
             1, 1, {now} - i / {players} / 10 * 86400000000 - i, 3 + i * 7919 % 10007 % 6, i * 7919 % 10007 % 200
         FROM n",
        count(players),
        count(players * GAMES_EACH),
        now / 86_400_000_000,
    )
}

pub(super) async fn run(players: u64) {
    println!("crowd: {players} players and {} games in one server", players * GAMES_EACH);
    let (site, bot) = serve().await;
    bot.kill().await;
    site.execute(&history(players)).await;
    let _bot = site.restart().await;
    while site.number("SELECT COUNT(*) FROM players WHERE stale = 1").await > 0 {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    // Last in every ranking, which is the slowest place to be.
    let (empty_site, _empty_bot) = serve().await;
    let mut pair = [Player::new(&site, GUILDS[0]), Player::new(&empty_site, GUILDS[0])];
    let (mut guesses, mut wins) = (<[Waits; 2]>::default(), <[Waits; 2]>::default());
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
        println!("  {what}: median {crowded:.2} ms, {:.2}× that in an empty server", crowded / empty);
    }

    let mut boss = site.discord.member("Boss", GUILDS[0]);
    (boss.id, boss.permissions) = (1, Member::MANAGE_SERVER);
    let mut boards = Waits::default();
    for by in ["points", "average", "daily", "streak", "duels"] {
        for period in ["all", "month", "week", "today"] {
            let mut page = boards.add(boss.slash("leaderboard", json!({"by": by, "period": period})).await);
            page.message["components"][0]["components"][1]["custom_id"] =
                format!("page:{by}:classic:{period}:{}", players / 10 - 1).into();
            boards.add(boss.press(&page, "Next").await);
        }
    }
    println!("  every leaderboard's first page and its last full one: {boards}");

    let (mut bystander, question) = (Player::new(&site, GUILDS[1]), boss.run("resetscores").await);
    let (waits, reset) = bystander.act_during(boss.press(&question, "Confirm")).await;
    println!("  a reset of all scores takes {:.1?}; in another server meanwhile: {waits}", reset.after);
    let (waits, undo) = bystander.act_during(boss.slash("resetscores", json!({"undo": true}))).await;
    println!("  undoing it takes {:.1?}; in another server meanwhile: {waits}", undo.after);
    site.discord.assert_no_faults();
}
