//! `/privacy`'s export. It is read a page at a time and sent in parts, so it fits in memory at any
//! size.

use std::collections::VecDeque;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::app::{Call, Outcome, Reply};
use crate::game::formats::{HiddenCode, Puzzle};
use crate::game::{
    Challenge, Clue, Duel, Game, GameId, LogEntry, Mark, Place, PlayerId, RequestId, Style,
};
use crate::queues::{QueueGuard, Queues};
use crate::store::Store;
use crate::views::privacy::Export;
use crate::views::{self, Attachment, Message};

/// Few enough that no other player's read waits long behind one.
const PAGE: u32 = 500;
/// Even of 50-guess games, this many compress to well under Discord's 10 MiB.
const ENTRIES_A_PART: usize = 20_000;
/// More than this many are compressed.
const MOST_PLAIN: usize = 2_000;

/// Together these bound the memory: one export for each player, and two parts being made in all.
static PLAYERS: LazyLock<Queues<PlayerId>> = LazyLock::new(Queues::default);
static MAKING: Semaphore = Semaphore::const_new(2);

pub(super) async fn export(call: Call, _: Export) -> Outcome {
    let player = call.request.person.id;
    let _turn = PLAYERS.wait(player).await;
    let exporter = Exporter::new(call.services.store.clone(), player, call.services.now()).await?;
    let mut sender = Sender {
        exporter,
        parts: 0,
        _turn,
    };
    let first = sender.next_message().await?;
    let rest = stream::unfold(sender, async |mut sender| {
        if sender.exporter.is_done() {
            return None;
        }
        let message = sender.next_message().await.unwrap_or_else(|error| {
            tracing::error!("an export was cut short: {error}");
            sender.exporter.places.clear();
            views::privacy::partly_exported()
        });
        Some((message, sender))
    });
    Ok(Reply {
        more: Some(rest.boxed()),
        ..Reply::send(first)
    })
}

/// Makes each part a file in a message.
struct Sender {
    exporter: Exporter,
    parts: u32,
    _turn: QueueGuard,
}

/// Reads one player's data, a part at a time.
pub(crate) struct Exporter {
    store: Store,
    player: PlayerId,
    now: Timestamp,
    places: VecDeque<Unread>,
}

/// What is left of one place. A cursor is `None` once its rows have all been read.
struct Unread {
    place: Place,
    games_after: Option<GameId>,
    actions_before: Option<RequestId>,
}

/// One file. Each is a whole document, and a place that spans two is in both.
#[derive(Serialize)]
pub(crate) struct Part {
    player: String,
    blocked_in: Vec<String>,
    champion_in: Vec<String>,
    servers: Vec<Section>,
}

#[derive(Serialize)]
struct Section {
    /// The place's id, whatever its kind.
    server: String,
    kind: &'static str,
    name: String,
    username: Option<String>,
    keypad: Value,
    guide: bool,
    challenge: Option<Value>,
    hidden_codes: Vec<Value>,
    games: Entries<Game>,
    moderation: Entries<LogEntry>,
}

/// Turned into JSON one at a time as they are written, which takes a fraction of the memory.
struct Entries<T> {
    rows: Vec<T>,
    player: PlayerId,
    to_json: fn(&T, PlayerId) -> Value,
}

impl<T> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows.iter().map(|row| (self.to_json)(row, self.player)))
    }
}

impl Unread {
    fn new(place: Place) -> Self {
        Self {
            place,
            games_after: Some(GameId(i64::MIN)),
            actions_before: Some(RequestId(i64::MAX)),
        }
    }
}

impl Section {
    fn entries(&self) -> usize {
        self.games.rows.len() + self.moderation.rows.len()
    }
}

impl Sender {
    async fn next_message(&mut self) -> Result<Message> {
        let _making = MAKING.acquire().await?;
        let part = self.exporter.next_part().await?;
        self.parts += 1;
        let is_last = self.exporter.is_done();
        let number = if self.parts == 1 && is_last {
            String::new()
        } else {
            format!("-{}", self.parts)
        };
        let write = move || file(format!("bullpen-export{number}.json"), &part);
        Ok(views::privacy::exported(
            tokio::task::spawn_blocking(write).await??,
            self.parts,
            is_last,
        ))
    }
}

impl Exporter {
    pub(crate) async fn new(store: Store, player: PlayerId, now: Timestamp) -> Result<Self> {
        let places = store
            .places_of(player)
            .await?
            .into_iter()
            .map(Unread::new)
            .collect();
        Ok(Self {
            store,
            player,
            now,
            places,
        })
    }

    pub(crate) fn is_done(&self) -> bool {
        self.places.is_empty()
    }

    pub(crate) async fn next_part(&mut self) -> Result<Part> {
        let mut servers = Vec::new();
        let mut entries = 0;
        while entries < ENTRIES_A_PART
            && let Some(mut unread) = self.places.pop_front()
        {
            let section = self
                .read_section(&mut unread, ENTRIES_A_PART - entries)
                .await?;
            entries += section.entries();
            servers.push(section);
            if unread.actions_before.is_some() {
                self.places.push_front(unread);
            }
        }
        let places = self.store.blocks_and_roles(self.player).await?;
        let [blocked_in, champion_in] =
            places.map(|places| places.iter().map(i64::to_string).collect());
        Ok(Part {
            player: self.player.to_string(),
            blocked_in,
            champion_in,
            servers,
        })
    }

    async fn read_section(&self, unread: &mut Unread, room: usize) -> Result<Section> {
        let mut db = self.store.read(unread.place);
        let player = self.player;
        let mut games = Vec::new();
        let mut actions = Vec::new();
        while games.len() + actions.len() < room {
            if let Some(after) = unread.games_after {
                let (page, last) = db.games_after(player, after, PAGE).await?;
                unread.games_after = last;
                games.extend(page);
            } else if let Some(before) = unread.actions_before {
                let page = db.actions_before(player, before, PAGE).await?;
                unread.actions_before = page.get(PAGE as usize - 1).map(|entry| entry.id);
                actions.extend(page);
            } else {
                break;
            }
        }
        let challenge = db.challenges(Some(player), self.now).await?.pop();
        let hidden = db.hidden_codes(Some(player), Timestamp::UNIX_EPOCH).await?;
        let (person, keypads) = db
            .player(player)
            .await?
            .context("its player was deleted meanwhile")?;
        Ok(Section {
            server: unread.place.id().to_string(),
            kind: unread.place.into(),
            name: person.name,
            username: person.username,
            keypad: json!({"digits": keypads.digits, "colours": keypads.colours}),
            guide: db.wants_guide(player).await?,
            challenge: challenge.map(challenge_json),
            hidden_codes: hidden.iter().map(|it| hidden_json(it, self.now)).collect(),
            games: Entries {
                rows: games,
                player,
                to_json: game_json,
            },
            moderation: Entries {
                rows: actions,
                player,
                to_json: action_json,
            },
        })
    }
}

fn file(name: String, part: &Part) -> Result<Attachment> {
    if part.servers.iter().map(Section::entries).sum::<usize>() <= MOST_PLAIN {
        return Ok(Attachment::File {
            name,
            bytes: serde_json::to_vec_pretty(part)?.into(),
        });
    }
    let mut packer = std::io::BufWriter::new(GzEncoder::new(Vec::new(), Compression::default()));
    serde_json::to_writer_pretty(&mut packer, part)?;
    Ok(Attachment::File {
        name: name + ".gz",
        bytes: packer.into_inner()?.finish()?.into(),
    })
}

fn challenge_json(challenge: Challenge) -> Value {
    json!({
        "mode": challenge.mode.name(),
        "style": <&str>::from(challenge.style),
        "at": challenge.at.to_string(),
    })
}

fn hidden_json(hidden: &HiddenCode, now: Timestamp) -> Value {
    json!({
        "mode": hidden.mode.name(),
        "closes": hidden.closes.to_string(),
        "to_beat": hidden.to_beat,
        "secret": hidden.revealed(now).map(|it| hidden.mode.rules().digits(it)),
    })
}

fn game_json(game: &Game, player: PlayerId) -> Value {
    let board = game.board();
    let rules = game.board().rules();
    let may_show_codes = !game.traits().could_spoil;
    let duel = game.duel();
    let guesses: Vec<_> = game
        .guesses_by(player)
        .map(|guess| rules.digits(guess))
        .collect();
    let contest = match game {
        Game::Contest(it) => json!({"number": it.contest, "game": it.round}),
        _ => Value::Null,
    };
    let puzzle = match game {
        Game::Puzzle(it) => puzzle_json(it),
        _ => Value::Null,
    };
    let marked = |mark| {
        board
            .marked(mark)
            .map(|symbol| rules.digits(symbol))
            .collect::<String>()
    };
    json!({
        "kind": game.kind().to_string(),
        "mode": board.family().name(),
        "length": rules.length(),
        "started": board.started().to_string(),
        "state": board.state().name(),
        "duel_result": duel.and_then(Duel::result).map(<&str>::from),
        "duel_style": Style::of(game).map(<&str>::from),
        "bot_level": duel.and_then(|duel| duel.level).map(<&str>::from),
        "rating": game.seat().rated.map(|it| json!({"after": it.points, "change": it.change})),
        "guess_count": board.guesses().len(),
        "guesses": may_show_codes.then_some(guesses),
        "secret": (may_show_codes && board.is_played_out()).then(|| rules.digits(board.secret())),
        "hints": board.paid_hints(),
        "points": game.points(),
        "contest": contest,
        "puzzle": puzzle,
        "skill": board.verdicts.skill.mark(),
        "struck": board.verdicts.is_struck,
        "hard": board.is_hard(),
        "guide": game.traits().has_guide,
        "notes": may_show_codes.then(|| json!({"out": marked(Mark::Out), "in": marked(Mark::In)})),
    })
}

fn puzzle_json(puzzle: &Puzzle) -> Value {
    let rules = puzzle.seat.board.rules();
    let clue = |Clue { guess, feedback }| json!({"guess": rules.digits(guess), "bulls": feedback.exact, "cows": feedback.near});
    json!({
        "clues": Vec::from_iter(puzzle.clues().into_iter().map(clue)),
        "level": puzzle.origin.difficulty(),
        "rated": puzzle.is_rated(),
        "hints": puzzle.hints,
    })
}

fn action_json(entry: &LogEntry, player: PlayerId) -> Value {
    json!({
        "action": entry.action.name(),
        "at": entry.at.to_string(),
        "by_you": entry.actor == Some(player),
        "about_you": entry.action.target() == Some(player),
    })
}
