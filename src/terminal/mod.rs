//! The terminal front end: lines become requests, and replies become text.

mod console;
mod parse;
pub(crate) mod render;

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use tokio::runtime::Runtime;

use crate::commands::{App, Brief, Button, Control, Input, Message, Person, Rank, Request, Response, Status, Value};
use crate::game::Mode;
use crate::store::{ChannelId, GuildId, PlayerId};
use console::Console;
#[cfg(test)]
pub(crate) use parse::{command, person};

/// Buttons further up than this have scrolled out of mind.
const BUTTONS_REMEMBERED: usize = 200;

/// One run of `bullpen play`.
pub(crate) struct Sitting<'a> {
    runtime: &'a Runtime,
    app: Arc<App>,
    console: Console,
    debug: bool,
    player: Person,
    last_id: i64,
    scores: HashMap<PlayerId, u32>,
    /// Oldest first, each with the only player who can see it if its message was private.
    buttons: Vec<(Control, Option<PlayerId>)>,
    /// What the next line answers, if it can.
    asking: Option<Question>,
    /// Offered after a solo game, until another game is on the screen.
    play_again: Option<Button>,
}

enum Question {
    Confirm(Button),
    Form(Button),
}

impl<'a> Sitting<'a> {
    pub(crate) fn new(runtime: &'a Runtime, app: App, debug: bool) -> Result<Self> {
        let (player, console) = (parse::person("Player"), Console::new()?);
        let (scores, buttons) = Default::default();
        Ok(Self {
            runtime,
            app: Arc::new(app),
            console,
            debug,
            player,
            last_id: 0,
            scores,
            buttons,
            asking: None,
            play_again: None,
        })
    }

    pub(crate) fn play(mut self, mode: Mode) -> Result<()> {
        self.console
            .say("Type a code to guess it, or a [Button]'s name to press it. Also /help, /as NAME and /quit.\n")?;
        let options = vec![("mode".into(), Value::Text(mode.to_string()))];
        self.send(Input::Command { name: "newgame".into(), options }, false)?;
        loop {
            if self.asking.is_none() && self.offer().is_some() {
                self.console.say("Play again? (Y/N)")?;
            }
            match self.console.read(&format!("{}> ", self.player.name))? {
                Some(line) if self.take(line.trim())? => {}
                _ => break,
            }
        }
        self.runtime.block_on(self.app.store.close());
        Ok(())
    }

    /// Acts on one line. False if it ends the sitting.
    fn take(&mut self, line: &str) -> Result<bool> {
        let word = line.to_lowercase();
        match (word.as_str(), self.asking.take(), self.offer()) {
            ("/quit" | "/exit" | "quit" | "exit", ..) | ("n" | "no", None, Some(_)) => return Ok(false),
            ("n" | "no" | "cancel", Some(_), _) => self.console.say("Nothing changed.")?,
            ("y" | "yes", Some(Question::Confirm(yes)), _) | ("y" | "yes", None, Some(yes)) => {
                self.press(&yes, None)?
            }
            ("", ..) => {}
            ("show", ..) => self.show_secret()?,
            _ if word == "/as" || word.starts_with("/as ") => self.change_player(line[3..].trim())?,
            _ if line.starts_with('/') || word == "help" => match parse::command(line) {
                Ok(input) => self.send(input, false)?,
                Err(advice) => self.console.say(&advice)?,
            },
            (_, Some(Question::Form(form)), _) => self.press(&form, Some(line.into()))?,
            _ => match self.button_named(&word) {
                Some(button) => self.press(&button, None)?,
                None if self.is_bot_guessing() => self
                    .console
                    .say("No code fits that answer. Type one of those offered, or Wrong code if one was mistaken.")?,
                None if self.offer().is_some() => self.console.say("Please answer Y or N.")?,
                None => {
                    let options = vec![("code".into(), Value::Text(line.into()))];
                    self.send(Input::Command { name: "guess".into(), options }, true)?;
                }
            },
        }
        Ok(true)
    }

    fn is_bot_guessing(&self) -> bool {
        self.buttons.iter().any(|(control, _)| matches!(control.button, Button::Answer(_)))
    }

    fn offer(&self) -> Option<Button> {
        self.play_again.clone().filter(|_| !self.is_bot_guessing())
    }

    fn show_secret(&mut self) -> Result<()> {
        if !self.debug {
            return self.console.say("No peeking! `show` works only with --debug.");
        }
        let request = self.request(Input::Command { name: "show".into(), options: Vec::new() });
        let secret = self.runtime.block_on(self.app.peek(request));
        self.console.say(&secret.map_or("You have no game in progress.".into(), |secret| format!("Secret: {secret}")))
    }

    fn change_player(&mut self, name: &str) -> Result<()> {
        if name.is_empty() {
            return self.console.say("Give a name, like /as Bodil");
        }
        (self.player, self.play_again) = (parse::person(name), None);
        self.forget_answers();
        self.console.say(&format!("You are now {}.", self.player.name))
    }

    /// An earlier guess's answers would otherwise still be found by their labels.
    fn forget_answers(&mut self) {
        self.buttons.retain(|(control, _)| !matches!(control.button, Button::Answer(_) | Button::WrongCode(_)));
    }

    /// The newest button that this player can see with this label. `1 2` will do for `1B 2C`.
    fn button_named(&self, typed: &str) -> Option<Button> {
        let key = |text: &str| -> String {
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            if digits.len() == 2 { digits } else { text.to_lowercase().replace(['[', ']', ' '], "") }
        };
        let visible = self.buttons.iter().rev().filter(|(_, only)| only.is_none_or(|only| only == self.player.id));
        visible
            .map(|(control, _)| control)
            .find(|control| key(&control.label) == key(typed))
            .map(|control| control.button.clone())
    }

    fn press(&mut self, button: &Button, typed: Option<String>) -> Result<()> {
        let is_terse = typed.is_some();
        self.send(Input::Press { id: button.to_string(), typed, on_private: true }, is_terse)
    }

    fn request(&mut self, input: Input) -> Request {
        // Microseconds are far below Discord's ids, so the two can share a database.
        self.last_id = self.app.now().as_microsecond().max(self.last_id + 1);
        let (id, player) = (self.last_id, self.player.clone());
        Request {
            id,
            guild: GuildId::TERMINAL,
            channel: ChannelId(1),
            player,
            rank: Rank::Manager,
            roles: Vec::new(),
            input,
        }
    }

    /// With `is_terse`, a move gets its one line of feedback instead of the whole board.
    fn send(&mut self, input: Input, is_terse: bool) -> Result<()> {
        let is_bots_game = match &input {
            Input::Press { id, .. } => matches!(id.parse(), Ok(Button::Answer(_) | Button::RealCode(_))),
            other => matches!(other, Input::Command { name, .. } if name == "botguess"),
        };
        let request = self.request(input);
        let handled = self.runtime.block_on(self.app.handle(request));
        let Some(reply) = handled.reply else { return Ok(()) };
        match reply.first {
            Response::Send(message) | Response::Update(message) => {
                let is_live_board = message.brief.as_ref().is_some_and(|brief| brief.outcome.is_none());
                self.play_again.take_if(|_| is_live_board);
                if is_live_board || is_bots_game && handled.status == Status::Ok {
                    self.forget_answers();
                }
                self.show(&message, is_terse)?;
            }
            Response::Form(form) => {
                self.console.say(&render::form(&form))?;
                self.asking = Some(Question::Form(form.submit));
            }
            Response::Choices(_) => {}
        }
        reply.follow_ups.iter().try_for_each(|message| self.show(message, false))
    }

    fn show(&mut self, message: &Message, is_terse: bool) -> Result<()> {
        let controls = || message.rows.iter().flatten().filter(|control| control.enabled);
        self.buttons.extend(controls().map(|control| (control.clone(), message.private.then_some(self.player.id))));
        self.buttons.drain(..self.buttons.len().saturating_sub(BUTTONS_REMEMBERED));
        match &message.brief {
            Some(brief) if is_terse => self.console.say(&render::brief(brief, message))?,
            _ => self.console.say(&render::message(message))?,
        }
        self.asking = controls()
            .find(|control| control.label == "Confirm")
            .map(|control| Question::Confirm(control.button.clone()));
        let again = controls().find(|control| matches!(control.button, Button::NewGame(..)));
        if let (Some(Brief { outcome: Some(_), points, .. }), Some(again)) = (&message.brief, again) {
            let score = self.scores.entry(self.player.id).or_default();
            *score += points;
            self.console.say(&format!("Total score: {score}"))?;
            self.play_again = Some(again.button.clone());
        }
        Ok(())
    }
}
