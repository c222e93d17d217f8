//! One run of `bullpen play`: what each typed line means, given what is on the screen.

use std::collections::HashMap;

use anyhow::Result;
use futures_util::StreamExt;
use icu_normalizer::ComposingNormalizer;
use tokio::runtime::Runtime;

use super::console::Console;
use super::parse::{self, CHANNEL};
use super::render::Renderer;
use crate::app::{App, Input, Pressed, Request, Response, Status, Value};
use crate::game::{Authority, Code, Game, MessageId, Mode, Person, Place, PlayerId, RequestId};
use crate::locales::Language;
use crate::views::botguess::{Answer, RealCode, WrongCode};
use crate::views::guess::Guess;
use crate::views::keypad::{Key, Notes};
use crate::views::turns::ChooseSecret;
use crate::views::{Brief, Button, Control, Message, Phrase, Span, say, user};

/// Buttons further up than this have scrolled out of mind.
const BUTTONS_REMEMBERED: usize = 200;

pub(crate) struct Sitting<'a> {
    runtime: &'a Runtime,
    app: App,
    console: Console,
    renderer: Renderer,
    debug: bool,
    player: Person,
    last_id: i64,
    scores: HashMap<PlayerId, u32>,
    /// Oldest first.
    buttons: Vec<Shown>,
    /// What the next line answers, if it can.
    asking: Option<Question>,
    /// The button that is offered after a solo game, until another game is on the screen.
    play_again: Option<String>,
}

/// A button on the screen.
struct Shown {
    id: String,
    label: String,
    /// If its message was private.
    only_for: Option<PlayerId>,
}

/// Each holds the id that answers it.
enum Question {
    Confirm(String),
    Form { id: String, is_secret: bool },
}

impl<'a> Sitting<'a> {
    pub(crate) fn new(
        runtime: &'a Runtime,
        app: App,
        language: Language,
        debug: bool,
    ) -> Result<Self> {
        Ok(Self {
            runtime,
            app,
            console: Console::new()?,
            renderer: Renderer(language),
            debug,
            player: parse::person(Person::NAMELESS),
            last_id: 0,
            scores: HashMap::new(),
            buttons: Vec::new(),
            asking: None,
            play_again: None,
        })
    }

    /// The first game is in the mode that is given, or else in the terminal's own.
    pub(crate) fn play(mut self, mode: Option<Mode>, is_hard: bool) -> Result<()> {
        // An upgrade leaves that to do, and there is no scheduler here.
        self.runtime
            .block_on(self.app.services.recount(Place::Terminal))?;
        self.say(say!("terminal-welcome"))?;
        self.console.say("")?;
        let mode = mode.map(|mode| ("mode".into(), Value::Text(mode.to_string())));
        let hard = is_hard.then(|| ("hard".into(), Value::Flag(true)));
        let options = mode.into_iter().chain(hard).collect();
        self.send(
            Input::Command {
                name: "newgame".into(),
                options,
            },
            false,
        )?;
        loop {
            if self.asking.is_none() && self.offer().is_some() {
                self.say(say!("terminal-play-again"))?;
            }
            let is_secret = matches!(
                self.asking,
                Some(Question::Form {
                    is_secret: true,
                    ..
                })
            );
            let read = if is_secret {
                Console::read_hidden
            } else {
                Console::read
            };
            match read(&mut self.console, &format!("{}> ", self.player.name))? {
                Some(line) if self.take(line.trim())? => {}
                _ => break,
            }
        }
        self.runtime.block_on(self.app.services.store.close());
        Ok(())
    }

    /// Acts on one line. False if it ends the sitting.
    fn take(&mut self, line: &str) -> Result<bool> {
        let word = folded(line);
        let command = normalized(line);
        let is_among = |words: Phrase| {
            [self.renderer.0, Language::ENGLISH]
                .iter()
                .any(|it| it.plain(&words).split(' ').any(|it| folded(it) == word))
        };
        let is_yes = is_among(say!("terminal-yes-words"));
        let is_no = is_among(say!("terminal-no-words"));
        match (word.as_str(), self.asking.take(), self.offer()) {
            ("/quit" | "/exit" | "quit" | "exit", ..) => return Ok(false),
            (_, None, Some(_)) if is_no => return Ok(false),
            (_, Some(_), _) if is_no => self.say(say!("terminal-cancelled"))?,
            (_, Some(Question::Confirm(yes)), _) | (_, None, Some(yes)) if is_yes => {
                _ = self.press(yes, None)?
            }
            ("", ..) => {}
            ("show", ..) => self.say(self.secret()?)?,
            _ if word == "/as" || word.starts_with("/as ") => {
                self.change_player(command[3..].trim())?
            }
            _ if word == "/notes" || word.starts_with("/notes ") => self.mark(&command[6..])?,
            _ if word.starts_with('/') || word == "help" => {
                match parse::command(&self.app.commands, &command) {
                    Ok(input) => _ = self.send(input, false)?,
                    Err(advice) => self.say(advice)?,
                }
            }
            (_, Some(Question::Form { id, is_secret }), _) => {
                // Or a second try at a secret would be typed for all to see.
                if self.press(id.clone(), Some(line.into()))? == Status::Refused && is_secret {
                    self.say(say!("terminal-secret-again"))?;
                    self.asking = Some(Question::Form { id, is_secret });
                }
            }
            _ => match self.button_named(&word) {
                Some(button) => _ = self.press(button, None)?,
                None if self.is_bot_guessing() => self.say(say!("terminal-impossible-answer"))?,
                None if self.offer().is_some() => self.say(say!("terminal-yes-or-no"))?,
                None => {
                    let options = vec![("code".into(), Value::Text(line.into()))];
                    self.send(
                        Input::Command {
                            name: "guess".into(),
                            options,
                        },
                        true,
                    )?;
                }
            },
        }
        Ok(true)
    }

    fn say(&mut self, phrase: Phrase) -> Result<()> {
        self.console.say(&self.renderer.line(&[phrase.into()]))
    }

    fn is_bot_guessing(&self) -> bool {
        self.buttons.iter().any(|it| is::<Answer>(&it.id))
    }

    fn offer(&self) -> Option<String> {
        self.play_again.clone().filter(|_| !self.is_bot_guessing())
    }

    /// The game that the player's next guess would go to.
    fn current_game(&self) -> Result<Option<Game>> {
        let mut db = self.app.services.store.read(Place::Terminal);
        Ok(self
            .runtime
            .block_on(db.situation(self.player.id, CHANNEL, RequestId(0)))?
            .hand
            .current()
            .ok()
            .cloned())
    }

    /// Typing is quicker than a keypad here, so its keys are pressed only to make notes.
    fn mark(&mut self, typed: &str) -> Result<()> {
        let Some(game) = self.current_game()?.filter(Game::has_keys_on_board) else {
            return self.say(say!("terminal-notes-no-game"));
        };
        let rules = game.board().rules();
        let game = game.id();
        let Some(symbols) = rules
            .read_symbols(typed)
            .ok()
            .filter(|symbols| !symbols.is_empty())
        else {
            return self.say(say!(
                "terminal-notes-usage",
                example = Span::Spelt(rules, Code::new(0..2))
            ));
        };
        let on = Pressed {
            message: MessageId(self.last_id),
            is_private: true,
        };
        let mut handled = None;
        for id in [Notes { game }.id()]
            .into_iter()
            .chain(symbols.into_iter().map(|symbol| Key { game, symbol }.id()))
        {
            let request = self.request(Input::Press {
                id,
                typed: None,
                on: Some(on),
            });
            handled = self.runtime.block_on(self.app.handle(request)).reply;
        }
        handled
            .iter()
            .flat_map(|reply| reply.first.message())
            .try_for_each(|board| self.show(board, false))
    }

    fn secret(&self) -> Result<Phrase> {
        if !self.debug {
            return Ok(say!("terminal-no-peeking"));
        }
        Ok(match self.current_game()?.as_ref().map(Game::board) {
            Some(board) => say!(
                "terminal-secret",
                secret = Span::Spelt(board.rules(), board.secret())
            ),
            None => say!("guess-no-game"),
        })
    }

    fn change_player(&mut self, name: &str) -> Result<()> {
        if name.is_empty() {
            return self.say(say!("terminal-name-needed"));
        }
        self.player = parse::person(name);
        self.play_again = None;
        self.forget_answers();
        self.say(say!("terminal-you-are", name = user(&self.player.name)))
    }

    /// An earlier guess's answers would otherwise still be found by their labels.
    fn forget_answers(&mut self) {
        self.buttons
            .retain(|it| !is::<Answer>(&it.id) && !is::<WrongCode>(&it.id));
    }

    /// The newest button that this player can see with this label. `1 2` will do for `1B 2C`.
    fn button_named(&self, typed: &str) -> Option<String> {
        let key = |text: &str| -> String {
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            if digits.len() == 2 {
                digits
            } else {
                folded(text).replace(['[', ']', ' '], "")
            }
        };
        let mut visible = self
            .buttons
            .iter()
            .rev()
            .filter(|it| it.only_for.is_none_or(|only| only == self.player.id));
        visible
            .find(|it| key(&it.label) == key(typed))
            .map(|it| it.id.clone())
    }

    fn press(&mut self, id: String, typed: Option<String>) -> Result<Status> {
        let is_terse = typed.is_some();
        self.send(
            Input::Press {
                id,
                typed,
                on: Some(Pressed {
                    message: MessageId(0),
                    is_private: true,
                }),
            },
            is_terse,
        )
    }

    fn request(&mut self, input: Input) -> Request {
        // Microseconds are far below Discord's ids, so the two can share a database.
        self.last_id = self
            .app
            .services
            .now()
            .as_microsecond()
            .max(self.last_id + 1);
        Request {
            id: RequestId(self.last_id),
            place: Place::Terminal,
            bot_is_member: true,
            channel: crate::game::Channel {
                id: CHANNEL,
                parent: None,
            },
            is_private_only: false,
            person: self.player.clone(),
            language: self.renderer.0,
            server_language: self.renderer.0,
            may_manage_roles: true,
            authority: Authority::Manager,
            roles: Vec::new(),
            input,
        }
    }

    /// With `is_terse`, a move gets its one line of feedback instead of the whole board.
    fn send(&mut self, input: Input, is_terse: bool) -> Result<Status> {
        let is_bots_game = match &input {
            Input::Press { id, .. } => is::<Answer>(id) || is::<RealCode>(id),
            other => matches!(other, Input::Command { name, .. } if name == "botguess"),
        };
        let request = self.request(input);
        let handled = self.runtime.block_on(self.app.handle(request));
        self.runtime.block_on(self.app.services.judge_all())?;
        let Some(mut reply) = handled.reply else {
            return Ok(handled.status);
        };
        match reply.first {
            Response::Send(message) | Response::Update(message) => {
                let is_live_board = message
                    .rows
                    .iter()
                    .flatten()
                    .any(|it| is::<Guess>(&it.id) || is::<ChooseSecret>(&it.id));
                self.play_again.take_if(|_| is_live_board);
                if is_live_board || is_bots_game && handled.status == Status::Ok {
                    self.forget_answers();
                }
                self.show(&message, is_terse)?;
            }
            Response::Form(form) => {
                self.asking = Some(Question::Form {
                    id: form.id.clone(),
                    is_secret: form.is_secret,
                });
                self.console.say(&self.renderer.form(form))?;
            }
            Response::Choices(_) => {}
        }
        reply
            .follow_ups
            .iter()
            .try_for_each(|message| self.show(message, false))?;
        while let Some(message) = reply
            .more
            .as_mut()
            .and_then(|more| self.runtime.block_on(more.next()))
        {
            self.show(&message, false)?;
        }
        Ok(handled.status)
    }

    fn show(&mut self, message: &Message, is_terse: bool) -> Result<()> {
        let renderer = self.renderer.of(message);
        let only_for = message.private.then_some(self.player.id);
        let shown = |it: &Control| Shown {
            id: it.id.clone(),
            label: renderer.0.plain(&it.label),
            only_for,
        };
        self.buttons.extend(
            message
                .control_rows()
                .flatten()
                .filter(|it| it.enabled)
                .map(shown),
        );
        self.buttons
            .drain(..self.buttons.len().saturating_sub(BUTTONS_REMEMBERED));
        match &message.brief {
            Some(brief) if is_terse || brief.question.is_some() => {
                self.console.say(&renderer.brief(brief, message))?
            }
            _ => self.console.say(&renderer.message(message))?,
        }
        self.asking = message.yes.clone().map(Question::Confirm);
        if let Some(Brief {
            outcome: Some(_),
            points,
            again: Some(again),
            ..
        }) = &message.brief
        {
            let score = self.scores.entry(self.player.id).or_default();
            *score += points;
            let total = say!("terminal-score", points = score.to_string());
            self.say(total)?;
            self.play_again = Some(again.clone());
        }
        Ok(())
    }
}

/// For a subcommand that has one thing to say.
pub(crate) fn print(language: Language, message: &Message) -> Result<()> {
    Console::new()?.say(&Renderer(language).message(message))
}

/// An East Asian keyboard types wide letters, slashes and spaces.
fn normalized(typed: &str) -> String {
    ComposingNormalizer::new_nfkc().normalize(typed).into()
}

fn folded(typed: &str) -> String {
    normalized(typed).to_lowercase()
}

fn is<B: Button>(id: &str) -> bool {
    B::from_id(id).is_some()
}
