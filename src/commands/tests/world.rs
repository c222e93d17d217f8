//! A bot with a steered clock and known secrets, and members who talk to it.

use std::collections::VecDeque;
use std::fmt::Write;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;

use super::*;
use crate::discord::render;
use crate::store::tests::TestStore;
use crate::store::{ChannelId, GuildId, RoleId};
use crate::terminal;

pub(super) struct World {
    pub(super) app: Arc<App>,
    pub(super) test: TestStore,
    micros: Arc<AtomicI64>,
    secrets: Arc<Mutex<VecDeque<&'static str>>>,
    transcript: Mutex<String>,
}

#[derive(Clone)]
pub(super) struct Member<'a> {
    world: &'a World,
    pub(super) person: Person,
    pub(super) rank: Rank,
    pub(super) guild: GuildId,
    pub(super) channel: ChannelId,
    pub(super) roles: Vec<RoleId>,
}

/// What came back for one request.
#[derive(Clone)]
pub(super) struct Seen {
    pub(super) request: Request,
    pub(super) status: Status,
    pub(super) reply: Option<Reply>,
}

impl World {
    /// Every secret is 6732, or in Mastermind RGGB, unless [`Self::next_secret`] says otherwise.
    pub(super) async fn new() -> Self {
        Self::around(TestStore::new().await, 0, |_| {})
    }

    pub(super) fn around(test: TestStore, rate_limit: u32, adjust: impl FnOnce(&mut App)) -> Self {
        let (micros, secrets) = (Arc::new(AtomicI64::new(0)), Arc::new(Mutex::new(VecDeque::new())));
        let (clock, queue) = (micros.clone(), secrets.clone());
        let mut app = App::new(test.store.clone(), rate_limit);
        // No two readings are equal, as with a real clock.
        app.clock = Box::new(move || Timestamp::from_microsecond(clock.fetch_add(1, Relaxed)).unwrap());
        app.secrets = Box::new(move |rules| {
            let usual = if rules.symbols() == 6 { "RGGBYO" } else { "673215" };
            rules.read(queue.lock().unwrap().pop_front().unwrap_or(&usual[..rules.length().into()])).unwrap()
        });
        adjust(&mut app);
        let world = Self { app: Arc::new(app), test, micros, secrets, transcript: Mutex::default() };
        world.set_time("2026-03-04T12:00Z");
        world
    }

    pub(super) fn set_time(&self, time: &str) {
        self.micros.store(time.parse::<Timestamp>().unwrap().as_microsecond(), Relaxed);
    }

    pub(super) fn wait_minutes(&self, minutes: i64) {
        self.micros.fetch_add(minutes * 60_000_000, Relaxed);
    }

    pub(super) fn next_secret(&self, secret: &'static str) {
        self.secrets.lock().unwrap().push_back(secret);
    }

    pub(super) fn member(&self, name: &str) -> Member<'_> {
        let (guild, channel) = (GuildId(100 << 22), ChannelId(5));
        Member { world: self, person: terminal::person(name), rank: Rank::Player, guild, channel, roles: Vec::new() }
    }

    pub(super) fn manager(&self, name: &str) -> Member<'_> {
        Member { rank: Rank::Manager, ..self.member(name) }
    }

    /// What has been said since the last call.
    pub(super) fn transcript(&self) -> String {
        std::mem::take(&mut self.transcript.lock().unwrap())
    }

    /// Every reply of every test passes through here, and must be one that Discord would accept.
    pub(super) async fn deliver(&self, request: Request, caption: &str) -> Seen {
        let handled = self.app.handle(request.clone()).await;
        assert_ne!(handled.status, Status::Error, "{request:?}");
        let seen = Seen { request, status: handled.status, reply: handled.reply };
        let mut said = format!("> {}: {caption}\n", seen.request.player.name);
        match seen.reply.as_ref().map(|reply| &reply.first) {
            Some(Response::Form(form)) => {
                assert_eq!(limits::form_faults(&serde_json::to_value(render::form(form)).unwrap()), [""; 0]);
                writeln!(said, "(form) {} | {} | {}\n", form.title, form.label, form.clues.join(" | ")).unwrap();
            }
            Some(Response::Update(_)) => said += "(in place) ",
            _ => {}
        }
        for message in seen.messages() {
            assert_eq!(limits::message_faults(&wire(message)), [""; 0], "{}", text(message));
            let buttons: String =
                message.rows.iter().flatten().filter(|it| it.enabled).map(|it| format!("\n[{}]", it.label)).collect();
            let audience = if message.private { "private" } else { "public" };
            writeln!(said, "({audience}, {:?})\n{}{}\n", message.tone, text(message), buttons.replace("]\n[", "] ["))
                .unwrap();
        }
        *self.transcript.lock().unwrap() += &said;
        seen
    }
}

fn wire(message: &Message) -> serde_json::Value {
    serde_json::to_value(render::body(message, true)).unwrap()
}

pub(super) fn text(message: &Message) -> String {
    limits::text(&wire(message))
}

impl Member<'_> {
    pub(super) fn request(&self, input: Input) -> Request {
        let Self { guild, channel, rank, .. } = *self;
        Request {
            id: self.world.app.now().as_microsecond(),
            guild,
            channel,
            player: self.person.clone(),
            rank,
            roles: self.roles.clone(),
            input,
        }
    }

    pub(super) async fn say(&self, line: &str) -> Seen {
        self.world.deliver(self.request(terminal::command(line).unwrap()), line).await
    }

    pub(super) async fn press(&self, seen: &Seen, label: &str) -> Seen {
        let (message, control) = seen.control(label).unwrap_or_else(|| panic!("no {label} on: {}", seen.text()));
        self.press_id(&control.button.to_string(), None, message.private, &format!("[{label}]")).await
    }

    pub(super) async fn fill(&self, seen: &Seen, typed: &str) -> Seen {
        let Some(Reply { first: Response::Form(form), .. }) = &seen.reply else {
            panic!("not a form: {}", seen.text())
        };
        let on_private = matches!(seen.request.input, Input::Press { on_private: true, .. });
        self.press_id(&form.submit.to_string(), Some(typed.into()), on_private, typed).await
    }

    pub(super) async fn press_id(&self, id: &str, typed: Option<String>, on_private: bool, caption: &str) -> Seen {
        self.world.deliver(self.request(Input::Press { id: id.into(), typed, on_private }), caption).await
    }

    pub(super) async fn confirm(&self, line: &str) -> Seen {
        self.press(&self.say(line).await, "Confirm").await
    }

    /// Finds 6732 in the current game with this many guesses.
    pub(super) async fn solve(&self, guesses: usize) -> Seen {
        for wrong in crate::game::Rules::standard(crate::game::Mode::Classic).codes().take(guesses - 1) {
            self.say(&format!("/guess {wrong:?}")).await;
        }
        self.say("/guess 6732").await
    }

    pub(super) async fn win(&self, guesses: usize) -> Seen {
        self.say("/newgame").await;
        self.solve(guesses).await
    }

    /// A leaderboard's rows, as `#1 Ada · 50`.
    pub(super) async fn rows(&self, options: &str) -> Vec<String> {
        self.say(&format!("/leaderboard {options}")).await.rows()
    }
}

impl Seen {
    pub(super) fn messages(&self) -> impl Iterator<Item = &Message> {
        self.reply.iter().flat_map(|reply| {
            let first = match &reply.first {
                Response::Send(message) | Response::Update(message) => Some(message),
                _ => None,
            };
            first.into_iter().chain(&reply.follow_ups)
        })
    }

    pub(super) fn first(&self) -> &Message {
        self.messages().next().expect("a message")
    }

    pub(super) fn follow_up(&self) -> Option<&Message> {
        self.reply.as_ref()?.follow_ups.first()
    }

    pub(super) fn control(&self, label: &str) -> Option<(&Message, &Control)> {
        let mut all =
            self.messages().flat_map(|message| message.rows.iter().flatten().map(move |control| (message, control)));
        all.find(|(_, control)| control.label == label && control.enabled)
    }

    /// Without the Markdown.
    pub(super) fn text(&self) -> String {
        self.messages().map(text).collect::<Vec<_>>().join("\n").replace(['*', '`'], "")
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let rows = self.first().lines.iter().map(terminal::render::plain);
        rows.filter(|row| row.starts_with('#')).map(|row| row.replace(" ← you", "")).collect()
    }

    #[track_caller]
    pub(super) fn says(self, words: &str) -> Self {
        assert!(self.text().contains(words), "no “{words}” in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub(super) fn refuses(self, words: &str) -> Self {
        assert!(self.status == Status::Refused && self.first().private, "not refused:\n{}", self.text());
        self.says(words)
    }
}
