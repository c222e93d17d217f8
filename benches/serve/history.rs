//! Long histories: making one, upgrading it, and exporting it.

use std::time::{Instant, SystemTime};

use crate::measure::{Player, megabytes, serve};
use crate::support::{GUILDS, Site, counting_to};

pub(super) const GAMES_EACH: u64 = 100;

/// A server as the first release stored it. Every player has played today, so every leaderboard lists them all.
/// The bot's recount makes the totals.
pub(super) async fn in_format_1(players: u64) -> Site {
    let (guild, now) = (GUILDS[0], SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros());
    let site = Site::new().await;
    site.discord.state().keep_events = false;
    let rows = format!(
        "INSERT INTO guilds (id) VALUES ({guild});
         {} INSERT INTO players SELECT {guild}, i + 1, 'Regular', 1 FROM n;
         {} INSERT INTO games (id, guild, player, kind, round, mode, secret, guesses, hints, private, state, result,
                               touched, started, ended, cost, points)
         SELECT i + 1, {guild}, i % {players} + 1,
             CASE WHEN i / {players} % 10 = 0 THEN 'daily' WHEN i / {players} = 1 THEN 'duel' ELSE 'solo' END,
             CASE WHEN i / {players} % 10 = 0 THEN {} - i / {players} / 10
                  WHEN i / {players} = 1 THEN i / 2 END,
             'classic', '6732', '0123 4567 6701 6723 6732', 0, 0, 'won',
             CASE i / {players} WHEN 1 THEN CASE i % 2 WHEN 0 THEN 'won' ELSE 'lost' END END,
             2, {now} - i / {players} / 10 * 86400000000 - i - 60000000, {now} - i / {players} / 10 * 86400000000 - i,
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
    let (games, took, memory) = (players * GAMES_EACH, began.elapsed(), megabytes(&bot, "VmHWM:"));
    println!("upgrade: {games} games in format 1\n  from starting to connected: {took:.1?}, in {memory:.1} MB at most");
}

pub(super) async fn export(games: u64) {
    let (site, bot) = serve().await;
    let keen = site.discord.member("Keen", GUILDS[0]);
    keen.run("newgame").await;
    let (count, place, player) = (counting_to(games - 1), GUILDS[0], keen.id);
    site.execute(&format!(
        "{count} INSERT INTO games (id, place, player, kind, mode, secret, guesses, hints, private, state, started, ended)
         SELECT i + 1, {place}, {player}, 'solo', 'classic', '6732', '0123 4567 6701 6723 6732', 0, 0, 'won', i * 7919, 1
         FROM n"
    ))
    .await;
    let mut export = keen.send_press(&keen.run("privacy").await, "Export");
    let receive = async {
        let (mut received, mut sizes) = (0, Vec::new());
        loop {
            let part = export.next().await;
            sizes.push(part.file.len());
            // Counted on another thread, or the bystander's waits would include it.
            received += tokio::task::spawn_blocking(move || games_in(&part.file)).await.unwrap();
            if received >= games {
                return (sizes, part.after);
            }
        }
    };
    let (waits, (sizes, took)) = Player::new(&site, GUILDS[0]).act_during(receive).await;
    let (largest, memory) = (sizes.iter().max().unwrap() / 1024, megabytes(&bot, "VmHWM:"));
    println!(
        "export: {games} games\n  {} parts of up to {largest} KiB in {took:.1?}, in {memory:.1} MB at most",
        sizes.len()
    );
    println!("  another player meanwhile: {waits}");
    site.discord.assert_no_faults();
}

fn games_in(packed: &[u8]) -> u64 {
    std::io::read_to_string(flate2::read::GzDecoder::new(packed)).unwrap().matches("guess_count").count() as u64
}
