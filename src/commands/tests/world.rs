//! A bot with a steered clock and known secrets, and members who talk to it.

use std::collections::VecDeque;
use std::fmt::Write;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};

use futures_util::{StreamExt, stream};
use jiff::Timestamp;

use super::limits;
use crate::app::{App, Input, Pressed, Request, Response, Services, Status};
use crate::discord::{CommandIds, Style, render};
use crate::game::{
    Authority, Channel, ChannelId, GuildId, MessageId, Person, Place, RequestId, RoleId, Rules,
};
use crate::locales::Language;
use crate::store::tests::TestStore;
use crate::views::{Control, Message};
use crate::{commands, terminal};

pub(super) const SERVER: Place = Place::Server(GuildId(100 << 22));
/// As long as Discord's, for the limits' sake.
const COMMAND_ID: &str = "1000000000000000000";
static COMMAND_IDS: LazyLock<CommandIds> = LazyLock::new(|| {
    commands::all()
        .iter()
        .map(|it| (it.listing.name.into(), COMMAND_ID.into()))
        .collect()
});

pub(super) struct World {
    pub(super) app: App,
    pub(super) test: TestStore,
    micros: Arc<AtomicI64>,
    secrets: Arc<Mutex<VecDeque<&'static str>>>,
    transcript: Mutex<String>,
}

#[derive(Clone)]
pub(super) struct Member<'a> {
    world: &'a World,
    pub(super) person: Person,
    pub(super) authority: Authority,
    pub(super) place: Place,
    pub(super) channel: ChannelId,
    /// If that is a thread.
    pub(super) parent: Option<ChannelId>,
    pub(super) roles: Vec<RoleId>,
    pub(super) language: Language,
    pub(super) server_language: Language,
}

/// What came back for one request.
#[derive(Clone)]
pub(super) struct Seen {
    pub(super) request: Request,
    pub(super) status: Status,
    pub(super) response: Option<Response>,
    pub(super) follow_ups: Vec<Message>,
}

impl World {
    /// Every secret is 6732, or in Mastermind RGGB, unless [`Self::next_secret`] says otherwise.
    pub(super) async fn new() -> Self {
        Self::around(TestStore::new().await, 0, |_| {})
    }

    pub(super) fn around(
        test: TestStore,
        rate_limit: u32,
        adjust: impl FnOnce(&mut Services),
    ) -> Self {
        let micros = Arc::new(AtomicI64::new(0));
        let secrets = Arc::new(Mutex::new(VecDeque::new()));
        let clock = micros.clone();
        let queue = secrets.clone();
        // No two readings are equal, as with a real clock.
        let mut services = Services::new(test.store.clone(), move || {
            Timestamp::from_microsecond(clock.fetch_add(1, Relaxed)).unwrap()
        });
        services.secrets = Box::new(move |rules| {
            let usual = if rules.has_colours() {
                "RGGBYO"
            } else {
                "673215"
            };
            rules
                .read(
                    queue
                        .lock()
                        .unwrap()
                        .pop_front()
                        .unwrap_or(&usual[..rules.length().into()]),
                )
                .unwrap()
        });
        let moves = AtomicI64::new(0);
        services.chance = Box::new(move || moves.fetch_add(1, Relaxed) as u64);
        adjust(&mut services);
        let world = Self {
            app: App::new(services, commands::all(), rate_limit),
            test,
            micros,
            secrets,
            transcript: Mutex::default(),
        };
        world.set_time("2026-03-04T12:00Z");
        world
    }

    pub(super) fn now(&self) -> Timestamp {
        self.app.services.now()
    }

    pub(super) async fn assert_totals_match_games(&self) {
        self.test.assert_totals_match_games(self.now()).await;
    }

    pub(super) fn set_time(&self, time: &str) {
        self.set_exact_time(time.parse().unwrap());
    }

    pub(super) fn wait_minutes(&self, minutes: i64) {
        self.micros.fetch_add(minutes * 60_000_000, Relaxed);
    }

    pub(super) fn set_exact_time(&self, time: Timestamp) {
        self.micros.store(time.as_microsecond(), Relaxed);
    }

    pub(super) fn next_secret(&self, secret: &'static str) {
        self.secrets.lock().unwrap().push_back(secret);
    }

    pub(super) fn member(&self, name: &str) -> Member<'_> {
        let person = terminal::person(name);
        let channel = ChannelId(1);
        let roles = Vec::new();
        let language = Language::ENGLISH;
        let server_language = Language::ENGLISH;
        Member {
            world: self,
            person,
            authority: Authority::Player,
            place: SERVER,
            channel,
            parent: None,
            roles,
            language,
            server_language,
        }
    }

    pub(super) fn manager(&self, name: &str) -> Member<'_> {
        Member {
            authority: Authority::Manager,
            ..self.member(name)
        }
    }

    /// What has been said since the last call.
    pub(super) fn transcript(&self) -> String {
        std::mem::take(&mut self.transcript.lock().unwrap())
    }

    /// Every reply of every test passes through here, and must be one that Discord would accept in
    /// every language.
    pub(super) async fn deliver(&self, request: Request, caption: &str) -> Seen {
        let handled = self.app.handle(request.clone()).await;
        assert_ne!(handled.status, Status::Error, "{request:?}");
        self.app.services.judge_all().await.unwrap();
        let mut seen = Seen {
            request,
            status: handled.status,
            response: None,
            follow_ups: Vec::new(),
        };
        if let Some(reply) = handled.reply {
            seen.response = Some(reply.first);
            seen.follow_ups = reply.follow_ups;
            seen.follow_ups
                .extend(stream::iter(reply.more).flatten().collect::<Vec<_>>().await);
        }
        let mut said = format!("> {}: {caption}\n", seen.request.person.name);
        let english = Language::ENGLISH;
        match &seen.response {
            Some(Response::Form(form)) => {
                for language in Language::all() {
                    assert_eq!(
                        limits::form_faults(&render::form(form, style(language))),
                        [""; 0],
                        "{}",
                        language.locale().tag
                    );
                }
                let sent = render::form(form, style(english));
                let clues = sent["components"][1]["content"]
                    .as_str()
                    .unwrap_or_default();
                let title = english.plain(&form.title);
                let label = english.plain(&form.label);
                writeln!(said, "(form) {title} | {label} \n{clues}\n").unwrap();
            }
            Some(Response::Update(_)) => said += "(in place) ",
            _ => {}
        }
        for message in seen.messages() {
            let anywhere = message.clone().in_language(None);
            for sent in Language::all().map(|language| wire_in(&anywhere, language)) {
                assert_eq!(
                    limits::message_faults(&sent),
                    [""; 0],
                    "{}",
                    limits::text(&sent)
                );
            }
            let row = |row: &Vec<Control>| {
                row.iter()
                    .filter(|it| it.enabled)
                    .map(|it| format!("[{}]", label(it)))
                    .collect::<Vec<_>>()
            };
            let buttons: String = message
                .control_rows()
                .map(|it| format!("\n{}", row(it).join(" ")))
                .collect();
            let audience = if message.private { "private" } else { "public" };
            writeln!(
                said,
                "({audience}, {:?})\n{}{buttons}\n",
                message.tone,
                text(message)
            )
            .unwrap();
        }
        *self.transcript.lock().unwrap() += &said;
        seen
    }
}

fn style(language: Language) -> Style<'static> {
    Style {
        language,
        commands: &COMMAND_IDS,
    }
}

pub(super) fn wire_in(message: &Message, callers: Language) -> serde_json::Value {
    serde_json::to_value(render::body(message, true, style(callers))).unwrap()
}

fn label(control: &Control) -> String {
    Language::ENGLISH.plain(&control.label)
}

pub(super) fn text(message: &Message) -> String {
    text_in(message, Language::ENGLISH)
}

pub(super) fn text_in(message: &Message, callers: Language) -> String {
    limits::text(&wire_in(message, callers)).replace(&format!(":{COMMAND_ID}"), "")
}

impl Member<'_> {
    pub(super) fn request(&self, input: Input) -> Request {
        let Self {
            place,
            channel,
            authority,
            language,
            server_language,
            ..
        } = *self;
        Request {
            id: RequestId(self.world.now().as_microsecond()),
            place,
            bot_is_member: place == SERVER,
            channel: Channel {
                id: channel,
                parent: self.parent,
            },
            is_private_only: false,
            person: self.person.clone(),
            language,
            server_language,
            may_manage_roles: authority >= Authority::Manager,
            authority,
            roles: self.roles.clone(),
            input,
        }
    }

    pub(super) async fn say(&self, line: &str) -> Seen {
        self.world
            .deliver(
                self.request(terminal::command(&self.world.app.commands, line).unwrap()),
                line,
            )
            .await
    }

    pub(super) async fn press(&self, seen: &Seen, label: &str) -> Seen {
        let (on, control) = seen
            .control(label)
            .unwrap_or_else(|| panic!("no {label} on: {}", seen.text()));
        self.press_on(on, &control.id, None, &format!("[{label}]"))
            .await
    }

    /// Presses each of these on the same message, without looking at how it changes.
    pub(super) async fn tap(&self, board: &Seen, labels: &str) -> Seen {
        let mut last = board.clone();
        for label in labels.split(' ') {
            last = self.press(board, label).await;
        }
        last
    }

    pub(super) async fn fill(&self, seen: &Seen, typed: &str) -> Seen {
        let Some(Response::Form(form)) = &seen.response else {
            panic!("not a form: {}", seen.text())
        };
        let filled = Input::Press {
            id: form.id.clone(),
            typed: Some(typed.into()),
            on: seen.request.pressed(),
        };
        self.world.deliver(self.request(filled), typed).await
    }

    pub(super) async fn press_id(
        &self,
        id: &str,
        typed: Option<String>,
        is_private: bool,
        caption: &str,
    ) -> Seen {
        self.press_on(
            Pressed {
                message: MessageId(0),
                is_private,
            },
            id,
            typed,
            caption,
        )
        .await
    }

    pub(super) async fn press_on(
        &self,
        on: Pressed,
        id: &str,
        typed: Option<String>,
        caption: &str,
    ) -> Seen {
        self.world
            .deliver(
                self.request(Input::Press {
                    id: id.into(),
                    typed,
                    on: Some(on),
                }),
                caption,
            )
            .await
    }

    /// The labels that are offered for an option.
    pub(super) async fn suggestions(
        &self,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        let input = Input::Suggest {
            name: command.into(),
            option: option.into(),
            typed: typed.into(),
        };
        let seen = self.world.deliver(self.request(input), typed).await;
        let Some(Response::Choices(choices)) = seen.response else {
            panic!("no choices: {}", seen.text())
        };
        choices
            .into_iter()
            .map(|it| self.language.plain_line(&[it.label]))
            .collect()
    }

    pub(super) async fn confirm(&self, line: &str) -> Seen {
        self.press(&self.say(line).await, "Confirm").await
    }

    /// Finds 6732 in the current game with this many guesses.
    pub(super) async fn solve(&self, guesses: usize) -> Seen {
        for wrong in Rules::CLASSIC.codes().take(guesses - 1) {
            self.say(&format!("/guess {wrong:?}")).await;
        }
        self.say("/guess 6732").await
    }

    pub(super) async fn win(&self, guesses: usize) -> Seen {
        self.say("/newgame").await;
        self.solve(guesses).await
    }

    /// One table's rows, as `#1 Ada · 50`. With no options, those of points.
    pub(super) async fn rows(&self, options: &str) -> Vec<String> {
        let options = if options.is_empty() {
            "by:points"
        } else {
            options
        };
        self.say(&format!("/leaderboard {options}")).await.rows()
    }
}

impl Seen {
    pub(super) fn messages(&self) -> impl Iterator<Item = &Message> {
        self.response
            .iter()
            .flat_map(Response::message)
            .chain(&self.follow_ups)
    }

    pub(super) fn first(&self) -> &Message {
        self.messages().next().expect("a message")
    }

    pub(super) fn follow_up(&self) -> Option<&Message> {
        self.follow_ups.first()
    }

    /// Every button and choice, with the message that it is on.
    pub(super) fn controls(&self) -> impl Iterator<Item = (Pressed, &Control)> {
        self.messages().zip(0..).flat_map(|(message, index)| {
            let new = Pressed {
                message: MessageId(self.request.id.0 + index),
                is_private: message.private,
            };
            let on = self
                .request
                .pressed()
                .filter(|_| index == 0 && self.is_in_place())
                .unwrap_or(new);
            message
                .control_rows()
                .flatten()
                .map(move |control| (on, control))
        })
    }

    pub(super) fn control(&self, wanted: &str) -> Option<(Pressed, &Control)> {
        self.controls().find(|(_, control)| {
            label(control).trim_end_matches(['✗', '✓']) == wanted && control.enabled
        })
    }

    pub(super) fn is_in_place(&self) -> bool {
        matches!(self.response, Some(Response::Update(_)))
    }

    /// Without the Markdown.
    pub(super) fn text(&self) -> String {
        self.messages()
            .map(|message| text_in(message, self.request.language))
            .collect::<Vec<_>>()
            .join("\n")
            .replace(['*', '`'], "")
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let rows = self
            .first()
            .lines
            .iter()
            .map(|line| Language::ENGLISH.plain_line(line));
        rows.filter(|row| row.starts_with('#'))
            .map(|row| row.replace(" ← you", ""))
            .collect()
    }

    #[track_caller]
    pub(super) fn says(self, words: &str) -> Self {
        assert!(
            !words.is_empty() && self.text().contains(words),
            "no “{words}” in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub(super) fn refuses(self, words: &str) -> Self {
        assert!(
            self.status == Status::Refused && self.first().private,
            "not refused:\n{}",
            self.text()
        );
        self.says(words)
    }
}
