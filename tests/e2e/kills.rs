//! `kill -9` at random moments, under every kind of game at once. `KILLS` says how many times.

use std::collections::{BTreeMap, HashSet};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection};

use crate::durability::Stayer;
use crate::support::{GUILDS, Member, Reply, Site, StoredGame, stored_games, until};

const KINDS: [&str; 9] = [
    "solo", "daily", "contest", "team", "race", "turns", "bot", "puzzle", "hidden",
];
const UPDATE: u64 = 7;

/// Two players who open and play games at random, and keep books of what they were told.
struct Pair {
    players: [Member; 2],
    rng: StdRng,
    opened: HashSet<i64>,
    /// Each with its game. One that was cut off may have been stored or not.
    sent: Vec<(i64, String)>,
    acknowledged: Vec<(i64, String)>,
    /// The id and the secret of each hidden code that was posted.
    hidden: Vec<(i64, String)>,
}

impl Pair {
    fn new(site: &Site, number: usize) -> Self {
        let players = ["Ada", "Bo"].map(|name| site.discord.member(name, GUILDS[number % 2]));
        Self {
            players,
            rng: StdRng::seed_from_u64(number as u64),
            opened: HashSet::new(),
            sent: Vec::new(),
            acknowledged: Vec::new(),
            hidden: Vec::new(),
        }
    }

    /// Plays until it is dropped.
    async fn play(&mut self, site: &Site) {
        // Any board may take the place of a private message.
        let mut database = site.database().await;
        let message = self.players[0].run("help").await;
        loop {
            self.players.shuffle(&mut self.rng);
            match self.rng.random_range(0..400) {
                // Newcomers, since each player has one daily and one entry in the contest.
                0 => {
                    self.players = self
                        .players
                        .each_ref()
                        .map(|it| site.discord.member(&it.name, it.guild))
                }
                1..100 => self.open().await,
                _ => self.guess(&mut database, &message).await,
            }
        }
    }

    async fn open(&mut self) {
        let [player, other] = &self.players;
        let board = match *KINDS.choose(&mut self.rng).unwrap() {
            "solo" => {
                let mode = ["classic", "plusminus", "mastermind"].choose(&mut self.rng);
                player.slash("newgame", json!({"mode": mode})).await
            }
            "contest" => press_if_offered(player, player.run("contest").await, "Join").await,
            "bot" => {
                press_if_offered(
                    player,
                    player.slash("duel", json!({"level": "fair"})).await,
                    "Random",
                )
                .await
            }
            style @ ("race" | "turns") => {
                let challenge = player
                    .slash("duel", json!({"opponent": other.user(), "style": style}))
                    .await;
                // A kill may have left either of them with a challenge waiting, or a secret to
                // choose.
                press_if_offered(other, challenge, "Accept").await;
                let mut last = None;
                for player in [player, other] {
                    let mut reply = player.run("duel").await;
                    for label in ["Random", "Decline"] {
                        reply = press_if_offered(player, reply, label).await;
                    }
                    last = Some(reply);
                }
                last.unwrap()
            }
            "hidden" => {
                let secret = any_code(&mut self.rng);
                let post = player
                    .send(5, filled("hide:classic:1", &secret), None)
                    .next()
                    .await;
                self.hidden
                    .extend(id_on(&post, "Play").map(|id| (id, secret)));
                press_if_offered(other, post, "Play").await
            }
            "puzzle" => player.slash("puzzle", json!({"mode": "classic"})).await,
            command => player.run(command).await,
        };
        self.opened.extend(id_on(&board, "Guess"));
    }

    /// It peeks at the secret, so that games of every mode end soon.
    async fn guess(&mut self, database: &mut AnyConnection, message: &Reply) {
        let player = &self.players[0];
        let Member { guild, id, .. } = player;
        let playing = format!(
            "place = {guild} AND (player = {id} AND in_hand = 1 OR channel IS NOT NULL) AND ended \
             IS NULL"
        );
        let games = stored_games(database, &playing).await;
        let Some(StoredGame {
            id: game,
            format,
            secret,
            ..
        }) = games.choose(&mut self.rng)
        else {
            return;
        };
        let code = if self.rng.random_bool(0.3) {
            secret.clone()
        } else {
            any_code(&mut self.rng)
        };

        self.sent.push((*game, code.clone()));
        let form = filled(&format!("guess-at:{game}:0"), &code);
        let reply = player.send(5, form, Some(message)).next().await;
        // A team's game may have been won by another pair meanwhile.
        if reply.first_response == UPDATE && (format != "team" || reply.text().contains(&code)) {
            self.acknowledged.push((*game, code));
        }
    }
}

fn any_code(rng: &mut StdRng) -> String {
    let mut digits = *b"123456";
    digits.shuffle(rng);
    str::from_utf8(&digits[..4]).unwrap().into()
}

fn filled(form: &str, code: &str) -> Value {
    let field = json!({"type": 4, "custom_id": "code", "value": code});
    json!({"custom_id": form, "components": [{"type": 1, "components": [field]}]})
}

/// Of the game or the hidden code that a button names.
fn id_on(reply: &Reply, label: &str) -> Option<i64> {
    let (_, id) = reply.button(label)?.as_str()?.split_once(':')?;
    id.parse().ok()
}

async fn press_if_offered(player: &Member, reply: Reply, label: &str) -> Reply {
    if reply.button(label).is_some() {
        player.press(&reply, label).await
    } else {
        reply
    }
}

/// Returns how many acknowledged guesses each kind had, if it had any that won.
async fn audit(site: &Site, pairs: &[Pair]) -> BTreeMap<String, usize> {
    let mut database = site.database().await;
    let rows = stored_games(&mut database, "player IS NOT NULL").await;
    audit_hidden_codes(&mut database, pairs).await;
    database.close().await.unwrap();
    let games: BTreeMap<_, _> = rows.iter().map(|row| (row.id, row)).collect();
    assert!(
        pairs
            .iter()
            .flat_map(|pair| &pair.opened)
            .all(|game| games.contains_key(game)),
        "a game is lost"
    );

    let mut counts = BTreeMap::new();
    let mut won = HashSet::new();
    for (game, code) in pairs.iter().flat_map(|pair| &pair.acknowledged) {
        let StoredGame {
            format: kind,
            guesses,
            secret,
            is_won,
            ..
        } = games[game];
        assert_eq!(
            guesses.iter().filter(|&guess| guess == code).count(),
            1,
            "{code} is lost or doubled in {:?}",
            games[game]
        );
        assert!(
            code != secret || *is_won,
            "a win is lost in {:?}",
            games[game]
        );
        *counts.entry(kind.clone()).or_default() += 1;
        won.extend((code == secret).then_some(kind));
    }
    let sent: HashSet<_> = pairs
        .iter()
        .flat_map(|pair| &pair.sent)
        .map(|(game, code)| (*game, code.as_str()))
        .collect();
    for &(game, _) in &sent {
        assert!(
            games[&game]
                .guesses
                .iter()
                .all(|code| sent.contains(&(game, code.as_str()))),
            "nobody guessed that"
        );
    }
    counts.retain(|kind, _| won.contains(kind));
    counts
}

async fn audit_hidden_codes(database: &mut AnyConnection, pairs: &[Pair]) {
    let query = sqlx::query_as("SELECT id, secret FROM hidden_codes");
    let stored: Vec<(i64, String)> = query.fetch_all(&mut *database).await.unwrap();
    let mut posted = pairs.iter().flat_map(|pair| &pair.hidden);
    assert!(
        posted.all(|it| stored.contains(it)),
        "a hidden code is lost"
    );
    for doubled in [
        "SELECT 1 FROM hidden_codes GROUP BY place, setter HAVING COUNT(*) > 3",
        "SELECT 1 FROM games WHERE kind = 'hidden' GROUP BY source, player HAVING COUNT(*) > 1",
    ] {
        let rows = sqlx::query(doubled)
            .fetch_all(&mut *database)
            .await
            .unwrap();
        assert!(rows.is_empty(), "{doubled}");
    }
}

/// Every score, streak and rating, once the bot has nothing left to work out.
async fn totals(site: &Site) -> Vec<String> {
    let pending = "SELECT (SELECT COUNT(*) FROM players WHERE stale = 1)
        + (SELECT COUNT(*) FROM games WHERE is_unjudged = 1)";
    // A long run leaves minutes of that, so only standing still is a failure.
    while let left @ 1.. = site.number(pending).await {
        until(
            &format!("{left} games and players to be worked out"),
            async || site.number(pending).await < left,
        )
        .await;
    }
    let query = "SELECT player || track || ' ' || games || ' ' || total || ' ' || solved || ' ' ||
                 skill || COALESCE(rating, '')
                 FROM totals WHERE slot = 'all' OR track = 'contest' ORDER BY 1";
    sqlx::query_scalar(query)
        .fetch_all(&mut site.database().await)
        .await
        .unwrap()
}

#[tokio::test]
async fn nothing_acknowledged_is_lost_or_doubled() {
    let least = std::env::var("KILLS").map_or(20, |kills| kills.parse().unwrap());
    let site = Site::new().await;
    let mut rng = StdRng::seed_from_u64(9);
    // The bot waits, rather than use up the 1,000 that Discord allows in a day.
    site.discord.state().identifies_left = u32::MAX;
    let mut bot = site.serve().await;
    let mut kills = 0;
    for guild in GUILDS {
        let mut moderator = site.discord.member("Cy", guild);
        moderator.permissions = Member::MANAGE_MESSAGES;
        moderator
            .slash("contest", json!({"start": "1d", "games": 20}))
            .await;
    }
    let mut pairs: Vec<_> = (0..6).map(|number| Pair::new(&site, number)).collect();
    let mut stayers: Vec<_> = (0..2).map(|number| Stayer::new(&site, number)).collect();
    while kills < least || audit(&site, &pairs).await.len() < KINDS.len() {
        assert!(
            kills < least + 200,
            "only these are ever won: {:?}",
            audit(&site, &pairs).await
        );
        tokio::select! {
            _ = join_all(pairs.iter_mut().map(|pair| pair.play(&site))) => {}
            _ = join_all(stayers.iter_mut().map(Stayer::play)) => {}
            () = async { site.discord.after_requests(rng.random_range(1..150)).await; bot.kill().await } => {}
        }
        bot = site.restart().await;
        kills += 1;
    }
    for stayer in &stayers {
        stayer.audit(&site).await;
    }
    let kept = totals(&site).await;
    bot.kill().await;
    site.execute("DELETE FROM totals; UPDATE players SET stale = 1")
        .await;
    let _bot = site.restart().await;
    assert_eq!(
        totals(&site).await,
        kept,
        "the totals are not what the games add up to"
    );
    println!(
        "{kills} kills. Acknowledged guesses, all stored once: {:?}",
        audit(&site, &pairs).await
    );
}
