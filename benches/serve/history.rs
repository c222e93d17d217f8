//! Long histories: making one, upgrading it, backing it up, and exporting it.

use std::time::{Duration, Instant, SystemTime};

use crate::measure::{Player, megabytes, serve};
use crate::support::{GUILDS, Site, counting_to, old_wins};

pub(super) const GAMES_EACH: u64 = 100;

/// A server as the first release stored it. Every player has played today, so every leaderboard
/// lists them all. The bot's recount makes the totals.
pub(super) async fn in_format_1(players: u64) -> Site {
    let guild = GUILDS[0];
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros();
    let site = Site::new().await;
    site.discord.state().keep_events = false;
    let rows = format!(
        "INSERT INTO guilds (id) VALUES ({guild});
         {} INSERT INTO players SELECT {guild}, i + 1, 'Regular', 1 FROM n;
         {} INSERT INTO games (id, guild, player, kind, round, mode, secret, guesses, hints,
         private, state, result,
                               touched, started, ended, cost, points)
         SELECT i + 1, {guild}, i % {players} + 1,
             CASE WHEN i / {players} % 10 = 0 THEN 'daily' WHEN i / {players} = 1 THEN 'duel'
             ELSE 'solo' END,
             CASE WHEN i / {players} % 10 = 0 THEN {} - i / {players} / 10
                  WHEN i / {players} = 1 THEN i / 2 END,
             'classic', '6732', '0123 4567 6701 6723 6732', 0, 0, 'won',
             CASE i / {players} WHEN 1 THEN CASE i % 2 WHEN 0 THEN 'won' ELSE 'lost' END END,
             2, {now} - i / {players} / 10 * 86400000000 - i - 60000000,
             {now} - i / {players} / 10 * 86400000000 - i,
             3 + i * 7919 % 10007 % 6, i * 7919 % 10007 % 200
         FROM n",
        counting_to(players),
        counting_to(players * GAMES_EACH),
        now / 86_400_000_000,
    );
    site.fill_as_format_1(&rows).await;
    site
}

pub(super) async fn upgrade(players: u64) {
    let site = in_format_1(players).await;
    let began = Instant::now();
    let bot = site.serve().await;
    let games = players * GAMES_EACH;
    let took = began.elapsed();
    let memory = megabytes(&bot, "VmHWM:");
    println!(
        "upgrade: {games} games in format 1\n  from starting to connected: {took:.1?}, in \
         {memory:.1} MB at most"
    );
}

/// The bot's own daily backup, which it makes when it starts without one.
pub(super) async fn backup(games: u64) {
    let mut site = in_format_1(games / GAMES_EACH).await;
    site.env.insert("BACKUP_DIR", "off".into());
    site.serve().await.kill().await;
    // Otherwise the recount and the coach would be at work too.
    site.execute(
        "UPDATE players SET stale = 0; UPDATE games SET is_unjudged = 0 WHERE is_unjudged = 1",
    )
    .await;
    let bot = site.restart().await;
    let mut player = Player::new(&site, GUILDS[1]);
    let (idle, ()) = player
        .act_during(tokio::time::sleep(Duration::from_secs(10)))
        .await;
    bot.kill().await;

    site.env.remove("BACKUP_DIR");
    let bot = site.restart().await;
    let began = Instant::now();
    let backed_up = async {
        while !bot.log().contains("backed up to") {
            assert!(!bot.log().contains("could not be made"), "{}", bot.log());
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    let (meanwhile, ()) = player.act_during(backed_up).await;
    let memory = megabytes(&bot, "VmHWM:");
    println!(
        "backup: {games} games\n  made and verified in {:.1?}, in {memory:.1} MB at most",
        began.elapsed()
    );
    println!("  a player when idle: {idle}\n  and meanwhile: {meanwhile}");
    println!(
        "  p99 beside idle: {:.1}×",
        meanwhile.percentile(99) / idle.percentile(99)
    );
    site.discord.assert_no_faults();
}

pub(super) async fn export(games: u64) {
    let (site, bot) = serve().await;
    let keen = site.discord.member("Keen", GUILDS[0]);
    keen.run("newgame").await;
    site.execute(&old_wins(games - 1, GUILDS[0], keen.id)).await;
    let mut export = keen.send_press(&keen.run("privacy").await, "Export");
    let receive = async {
        let mut received = 0;
        let mut sizes = Vec::new();
        loop {
            let part = export.next().await;
            sizes.push(part.file.len());
            // Counted on another thread, or the bystander's waits would include it.
            received += tokio::task::spawn_blocking(move || games_in(&part.file))
                .await
                .unwrap();
            if received >= games {
                return (sizes, part.after);
            }
        }
    };
    let (waits, (sizes, took)) = Player::new(&site, GUILDS[0]).act_during(receive).await;
    let largest = sizes.iter().max().unwrap() / 1024;
    let memory = megabytes(&bot, "VmHWM:");
    println!(
        "export: {games} games\n  {} parts of up to {largest} KiB in {took:.1?}, in {memory:.1} MB \
         at most",
        sizes.len()
    );
    println!("  another player meanwhile: {waits}");
    site.discord.assert_no_faults();
}

fn games_in(packed: &[u8]) -> u64 {
    std::io::read_to_string(flate2::read::GzDecoder::new(packed))
        .unwrap()
        .matches("guess_count")
        .count() as u64
}
