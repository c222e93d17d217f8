//! A member of a server, who knows only what the replies say.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::timeout;

use super::discord::{APPLICATION, Exchange, bot_user, snowflake};
use super::guild::MODERATORS;
use super::limits::{self, items};
use super::{Discord, PATIENCE, Solver};

pub(crate) const CHANNEL: &str = "700000000000000007";
pub(super) const STAMP: &str = "2026-01-01T00:00:00Z";

#[derive(Clone)]
pub(crate) struct Member {
    discord: Discord,
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) guild: u64,
    pub(crate) channel: &'static str,
    pub(crate) permissions: u64,
    /// What they may do in this channel alone.
    pub(crate) overwrite: u64,
    pub(crate) locale: &'static str,
    /// Changes each interaction before it is sent.
    pub(crate) reshape: fn(&mut Value),
}

/// A message or a form, as the member sees it.
#[derive(Debug)]
pub(crate) struct Reply {
    /// The callback type of the interaction's first response.
    pub(crate) first_response: u64,
    pub(crate) message: Value,
    pub(crate) file: Vec<u8>,
    pub(crate) private: bool,
    pub(crate) after: Duration,
}

/// An interaction that has been sent.
pub(crate) struct Pending {
    discord: Discord,
    interaction: Value,
    replies: UnboundedReceiver<Reply>,
}

impl Discord {
    pub(crate) fn member(&self, name: &str, guild: u64) -> Member {
        let discord = self.clone();
        let name = name.into();
        Member {
            discord,
            id: snowflake(),
            name,
            guild,
            channel: CHANNEL,
            permissions: 0,
            overwrite: 0,
            locale: "en-US",
            reshape: |_| {},
        }
    }
}

impl Member {
    pub(crate) const MANAGE_MESSAGES: u64 = 1 << 13;
    pub(crate) const MANAGE_SERVER: u64 = 1 << 5;
    pub(crate) const ADMINISTRATOR: u64 = 1 << 3;

    pub(crate) async fn slash(&self, name: &str, options: Value) -> Reply {
        self.send_slash(name, options).next().await
    }

    pub(crate) async fn run(&self, name: &str) -> Reply {
        self.slash(name, json!({})).await
    }

    pub(crate) async fn guess(&self, code: &str) -> Reply {
        self.slash("guess", json!({"code": code})).await
    }

    /// Like a client, it offers only what was registered. A player is given as [`Self::user`].
    pub(crate) fn send_slash(&self, name: &str, options: Value) -> Pending {
        let mut data = json!({"id": "1", "name": name, "type": 1, "options": []});
        let state = self.discord.state();
        let command = items(&state.commands)
            .iter()
            .find(|command| command["name"] == name)
            .expect("a registered command");
        for (key, mut value) in options.as_object().unwrap().clone() {
            let declared = items(&command["options"])
                .iter()
                .find(|option| option["name"] == key)
                .expect("a registered option");
            if value.is_object() {
                data["resolved"] = json!({"users": {value["id"].as_str().unwrap(): value}});
                value = value["id"].clone();
            }
            if declared["type"] == 8 {
                let role = state.layout.role(value.as_str().unwrap());
                data["resolved"] = json!({"roles": {value.as_str().unwrap(): role}});
            }
            data["options"]
                .as_array_mut()
                .unwrap()
                .push(json!({"name": key, "type": declared["type"], "value": value}));
        }
        drop(state);
        self.send(2, data, None)
    }

    pub(crate) async fn press(&self, on: &Reply, label: &str) -> Reply {
        self.send_press(on, label).next().await
    }

    pub(crate) fn send_press(&self, on: &Reply, label: &str) -> Pending {
        let id = on
            .button(label)
            .unwrap_or_else(|| panic!("no {label} on: {}", on.text()));
        self.send(3, json!({"custom_id": id, "component_type": 2}), Some(on))
    }

    /// Presses `Guess` and submits its form.
    pub(crate) async fn guess_by_form(&self, board: &Reply, code: &str) -> Reply {
        self.fill(board, "Guess", code).await
    }

    pub(crate) async fn fill(&self, board: &Reply, label: &str, code: &str) -> Reply {
        let form = self.press(board, label).await.message;
        let field = json!({"type": 4, "custom_id": form["components"][0]["components"][0]["custom_id"], "value": code});
        let data = json!({"custom_id": form["custom_id"], "components": [{"type": 1, "components": [field]}]});
        self.send(5, data, Some(board)).next().await
    }

    /// Finds the secret of the current classic game. Returns every reply.
    pub(crate) async fn solve(&self) -> Vec<Reply> {
        let mut solver = Solver::default();
        let mut replies = Vec::new();
        while let Some(guess) = solver.next_guess() {
            replies.push(self.guess(&guess).await);
            solver.learn(&guess, replies.last().unwrap().feedback());
        }
        replies
    }

    /// Returns the points that the win paid.
    pub(crate) async fn win(&self) -> u64 {
        self.run("newgame").await;
        self.solve().await.last().unwrap().number_after("+")
    }

    /// As the leaderboard has them.
    pub(crate) async fn points(&self) -> u64 {
        let board = self.run("leaderboard").await;
        if board.text().contains("← you") {
            board.number_after(&format!("{} · ", self.name))
        } else {
            0
        }
    }

    pub(crate) fn user(&self) -> Value {
        json!({"id": self.id.to_string(), "username": "someone", "global_name": self.name})
    }

    pub(crate) fn send(&self, kind: u8, data: Value, on: Option<&Reply>) -> Pending {
        let id = snowflake()
            .saturating_add_signed((self.discord.state().clock_shift * 1000) << 22)
            .to_string();
        let roles =
            Vec::from_iter((self.permissions & Self::MANAGE_MESSAGES != 0).then_some(MODERATORS));
        let mut interaction = json!({
            "id": id, "token": format!("interaction-token-{id}"), "application_id": APPLICATION, "type": kind, "version": 1,
            "guild_id": self.guild.to_string(), "channel_id": self.channel, "locale": self.locale, "entitlements": [], "data": data,
            "attachment_size_limit": 10 << 20,
            "member": {
                "user": self.user(), "roles": roles, "joined_at": STAMP, "deaf": false, "mute": false, "flags": 0,
                "permissions": (self.permissions | self.overwrite).to_string(),
            },
        });
        if let Some(on) = on {
            interaction["message"] = json!({
                "id": if on.private { "2" } else { "1" }, "channel_id": CHANNEL, "author": bot_user(), "type": 20,
                "content": "", "timestamp": STAMP,
                "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
                "embeds": [], "pinned": false, "flags": if on.private { 64 } else { 0 },
            });
        }
        (self.reshape)(&mut interaction);
        let (sender, replies) = unbounded_channel();
        let exchange = Exchange {
            interaction: interaction.clone(),
            sent: Instant::now(),
            answered: None,
            private: false,
            replies: sender,
        };
        self.discord
            .state()
            .exchanges
            .insert(interaction["token"].as_str().unwrap().into(), exchange);
        let pending = Pending {
            discord: self.discord.clone(),
            interaction,
            replies,
        };
        pending.deliver();
        pending
    }
}

impl Pending {
    /// Already done once when it is made.
    pub(crate) fn deliver(&self) {
        let guild = self.interaction["guild_id"]
            .as_str()
            .unwrap_or("0")
            .parse()
            .unwrap();
        self.discord
            .dispatch(guild, "INTERACTION_CREATE", &self.interaction);
    }

    /// The reply, and after that each follow-up.
    pub(crate) async fn next(&mut self) -> Reply {
        let reply = timeout(PATIENCE, self.replies.recv()).await.ok().flatten();
        reply.unwrap_or_else(|| {
            panic!(
                "no reply to {}; faults: {:?}",
                self.interaction["data"],
                self.discord.state().faults.clone()
            )
        })
    }

    pub(crate) fn has_more(&self) -> bool {
        !self.replies.is_empty()
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        let mut state = self.discord.state();
        if !state.keep_events {
            state
                .exchanges
                .remove(self.interaction["token"].as_str().unwrap());
        }
    }
}

impl Reply {
    /// Without bold, code marks or escapes.
    pub(crate) fn text(&self) -> String {
        limits::text(&self.message).replace(['*', '`', '\\'], "")
    }

    pub(crate) fn button(&self, label: &str) -> Option<&Value> {
        let mut buttons = items(&self.message["components"])
            .iter()
            .flat_map(|row| items(&row["components"]));
        buttons
            .find(|button| button["label"] == label)
            .map(|button| &button["custom_id"])
    }

    /// The number after the last occurrence of these words.
    #[track_caller]
    pub(crate) fn number_after(&self, words: &str) -> u64 {
        let text = self.text();
        let (_, rest) = text
            .rsplit_once(words)
            .unwrap_or_else(|| panic!("no “{words}” in: {text}"));
        rest.chars()
            .take_while(|&c| c.is_ascii_digit() || c == ',')
            .filter(char::is_ascii_digit)
            .collect::<String>()
            .parse()
            .unwrap()
    }

    #[track_caller]
    pub(crate) fn feedback(&self) -> (u64, u64) {
        (self.number_after("Bulls: "), self.number_after("Cows: "))
    }
}
