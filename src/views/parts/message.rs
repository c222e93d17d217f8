//! A message or a form. Each front end has one renderer that gives it a look.

use std::sync::Arc;

use super::button::{Button, Control, Tone};
use super::text::{Line, Phrase, Span, say, spans, strong};
use crate::game::{GameId, MessageId, PlayerId};
use crate::locales::Language;

/// Discord's limit on buttons.
pub(in crate::views) const MOST_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Message {
    pub(crate) tone: Tone,
    pub(crate) private: bool,
    /// `None` is the caller's own. A view sets it on a shared board, and the dispatcher on what
    /// else is public.
    pub(crate) language: Option<Language>,
    /// The name of the player whom it is about.
    pub(crate) about: Option<String>,
    pub(crate) title: Option<Phrase>,
    pub(crate) lines: Vec<Line>,
    pub(crate) footer: Line,
    /// A small line outside the embed.
    pub(crate) aside: Option<Phrase>,
    /// Each is a list to choose from, in which the current choice is the one that is not enabled.
    pub(crate) menus: Vec<Vec<Control>>,
    pub(crate) rows: Vec<Vec<Control>>,
    pub(crate) more: Option<More>,
    pub(crate) pings: Vec<PlayerId>,
    /// What carries the pings instead, if this turns out to be an edit.
    pub(crate) nudge: Option<Box<Self>>,
    pub(crate) attachment: Option<Attachment>,
    /// For a follow-up, an earlier message that it takes the place of if that can still be changed.
    pub(crate) replaces: Option<Earlier>,
    /// A later message may take its place.
    pub(crate) is_an_offer: bool,
    /// Set on a board.
    pub(crate) brief: Option<Brief>,
    /// Set on a question, to the id of the button that answers yes.
    pub(crate) yes: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Earlier {
    /// A message that a press has lately updated.
    Updated(MessageId),
    /// The offer of the duel with this id.
    Offer(GameId),
}

/// A list under the buttons, for choices that would crowd them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct More {
    pub(crate) prompt: Phrase,
    pub(crate) choices: Vec<Control>,
}

/// Asks for a code.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Form {
    pub(crate) id: String,
    pub(crate) title: Phrase,
    pub(crate) label: Phrase,
    pub(crate) example: Span,
    /// Whether others must not see it typed.
    pub(crate) is_secret: bool,
    /// Repeated here because on a phone the form covers the board.
    pub(crate) clues: Line,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Attachment {
    /// JSON, or with a name that ends in `.gz`, compressed JSON.
    File {
        name: String,
        bytes: Arc<[u8]>,
    },
    Chart(Chart),
}

/// A player's record. At least one of its parts is there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chart {
    pub(crate) spread: Option<Spread>,
    pub(crate) trend: Option<TrendLine>,
    pub(crate) alt: Line,
}

/// Games by guesses taken, beside the best play's. Shares are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spread {
    pub(crate) labels: Vec<String>,
    pub(crate) player: Vec<f64>,
    pub(crate) best: Vec<f64>,
    /// It is called perfect only where that is proved.
    pub(crate) best_name: Phrase,
}

/// The guesses of each of the latest games, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TrendLine {
    pub(crate) costs: Vec<u32>,
    /// Of the earlier half, and of the later.
    pub(crate) averages: [f64; 2],
}

/// What a move did, for a front end that does not show the whole board each time.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Brief {
    pub(crate) feedback: Line,
    /// Set if the move ended the game.
    pub(crate) outcome: Option<Line>,
    pub(crate) points: u32,
    /// The id of the button that starts the same game again.
    pub(crate) again: Option<String>,
    /// Set while the board asks something.
    pub(crate) question: Option<Line>,
}

impl Message {
    pub(crate) fn new(tone: Tone, title: Phrase) -> Self {
        Self {
            tone,
            title: Some(title),
            ..Self::default()
        }
    }

    /// One private line.
    pub(crate) fn notice(tone: Tone, line: impl Into<Line>) -> Self {
        Self {
            tone,
            private: true,
            ..Self::default()
        }
        .line(line)
    }

    /// One private line that says why nothing happened.
    pub(crate) fn advice(line: impl Into<Line>) -> Self {
        Self::notice(Tone::Caution, line)
    }

    /// A private question with the button that answers yes.
    pub(crate) fn question(title: Phrase, consequence: Phrase, yes: impl Button) -> Self {
        let question = Self {
            title: Some(title),
            yes: Some(yes.id()),
            ..Self::advice(consequence)
        };
        question.row([yes.labelled(say!("confirm"), Tone::Bad)])
    }

    /// A board with a question in place of its buttons.
    pub(crate) fn asking(mut self, question: Self, no: impl Button) -> Self {
        let title = question
            .title
            .into_iter()
            .flat_map(|title| spans![strong(title), " "]);
        let line: Line = title.chain(question.lines.concat()).collect();
        self.brief
            .iter_mut()
            .for_each(|brief| brief.question = Some(line.clone()));
        let answers = question
            .rows
            .concat()
            .into_iter()
            .chain([no.labelled(say!("cancel"), Tone::Plain)]);
        Self {
            tone: question.tone,
            yes: question.yes,
            rows: Vec::new(),
            ..self
        }
        .paragraph([line])
        .row(answers)
    }

    /// An edit pings nobody, so its nudge comes back apart, to do that.
    pub(crate) fn into_edit(mut self) -> (Self, Option<Self>) {
        let nudge = self
            .nudge
            .take()
            .map(|nudge| nudge.pinging(std::mem::take(&mut self.pings)));
        (self, nudge)
    }

    pub(crate) fn private(self, private: bool) -> Self {
        Self { private, ..self }
    }

    /// Discord hides embeds from a reader who has turned off link previews, and gives them no clue
    /// why.
    pub(crate) fn with_embeds_advice(self) -> Self {
        Self {
            aside: Some(say!("embeds-advice")),
            ..self
        }
    }

    pub(crate) fn in_language(self, language: impl Into<Option<Language>>) -> Self {
        Self {
            language: language.into(),
            ..self
        }
    }

    pub(crate) fn about(self, name: Option<&str>) -> Self {
        Self {
            about: name.map(String::from),
            ..self
        }
    }

    pub(crate) fn pinging(self, players: impl IntoIterator<Item = PlayerId>) -> Self {
        Self {
            pings: players.into_iter().collect(),
            ..self
        }
    }

    pub(crate) fn footer(self, footer: impl Into<Line>) -> Self {
        Self {
            footer: footer.into(),
            ..self
        }
    }

    pub(crate) fn line(mut self, line: impl Into<Line>) -> Self {
        self.lines.push(line.into());
        self
    }

    /// Lines set off from what came before, if there are any of either.
    pub(crate) fn paragraph(mut self, lines: impl IntoIterator<Item = impl Into<Line>>) -> Self {
        let mut lines = lines.into_iter().map(Into::into).peekable();
        if !self.lines.is_empty() && lines.peek().is_some() {
            self.lines.push(Line::new());
        }
        self.lines.extend(lines);
        self
    }

    pub(crate) fn more(self, prompt: Phrase, choices: impl IntoIterator<Item = Control>) -> Self {
        let choices = Vec::from_iter(choices);
        Self {
            more: (!choices.is_empty()).then_some(More { prompt, choices }),
            ..self
        }
    }

    /// Its lists and its rows of buttons, from the top.
    pub(crate) fn control_rows(&self) -> impl Iterator<Item = &Vec<Control>> {
        let more = self.more.iter().map(|more| &more.choices);
        self.menus.iter().chain(&self.rows).chain(more)
    }

    pub(crate) fn row(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        self.rows
            .extend(Some(Vec::from_iter(controls)).filter(|row| !row.is_empty()));
        self
    }
}
