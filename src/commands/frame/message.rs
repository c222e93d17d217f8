//! A message as meaning. Each front end has one renderer that gives it a look.

use super::Button;
use crate::game::{Code, Feedback, Mode};
use crate::store::{PlayerId, RoleId};

pub(crate) type Line = Vec<Span>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Span {
    /// The bot's own words.
    Text(String),
    Strong(String),
    Mono(String),
    /// A name or anything else that a person wrote, which must stay text.
    User(String),
    /// A code with its colours, where it has any.
    Code(Mode, Code),
    Feedback(Mode, Feedback),
    /// Decoration, with a space after it. The words must make sense without it.
    Icon(Icon),
    Role(RoleId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Bull,
    Cow,
    Party,
    Streak,
    Gold,
    Silver,
    Bronze,
    Idea,
    Best,
    Good,
    Doubtful,
    Bad,
    Awful,
}

/// A [`Line`] of anything that turns into a [`Span`].
macro_rules! spans {
    ($($span:expr),* $(,)?) => { vec![$($crate::commands::Span::from($span)),*] };
}
pub(crate) use spans;

pub(crate) fn strong(text: impl ToString) -> Span {
    Span::Strong(text.to_string())
}

pub(crate) fn mono(text: impl ToString) -> Span {
    Span::Mono(text.to_string())
}

/// Cut to a length that no reply's limits have to think about.
pub(crate) fn user(text: impl AsRef<str>) -> Span {
    const MOST: usize = 40;
    let mut chars = text.as_ref().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let kept: String = chars.by_ref().take(MOST).collect();
    Span::User(if chars.next().is_some() { kept + "…" } else { kept })
}

impl From<&str> for Span {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Span {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Icon> for Span {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

/// The colour of a message or a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Active,
    Good,
    Bad,
    Caution,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub(crate) label: String,
    pub(crate) button: Button,
    pub(crate) tone: Tone,
    pub(crate) enabled: bool,
}

impl Button {
    pub(crate) fn labelled(self, label: impl ToString, tone: Tone) -> Control {
        Control { label: label.to_string(), button: self, tone, enabled: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Attachment {
    Json { name: &'static str, text: String },
    Chart(Chart),
}

/// A player's games by guesses taken, beside perfect play's. Shares are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chart {
    pub(crate) labels: Vec<String>,
    pub(crate) player: Vec<f64>,
    pub(crate) perfect: Vec<f64>,
    pub(crate) alt: String,
}

/// What a move did, for a front end that does not show the whole board each time.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Brief {
    pub(crate) feedback: Line,
    /// Set if the move ended the game.
    pub(crate) outcome: Option<Line>,
    pub(crate) points: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Message {
    pub(crate) tone: Tone,
    pub(crate) private: bool,
    /// The name of the player whom it is about.
    pub(crate) about: Option<String>,
    pub(crate) title: String,
    pub(crate) lines: Vec<Line>,
    pub(crate) footer: String,
    pub(crate) rows: Vec<Vec<Control>>,
    pub(crate) pings: Vec<PlayerId>,
    pub(crate) attachment: Option<Attachment>,
    pub(crate) brief: Option<Brief>,
}

impl Message {
    pub(crate) fn new(tone: Tone, title: impl ToString) -> Self {
        Self { tone, title: title.to_string(), ..Self::default() }
    }

    /// One private line.
    pub(crate) fn notice(tone: Tone, line: Line) -> Self {
        Self::new(tone, "").line(line).private(true)
    }

    /// A private question with the button that answers yes.
    pub(crate) fn question(title: &str, consequence: Line, yes: Button) -> Self {
        Self::new(Tone::Caution, title).line(consequence).row([yes.labelled("Confirm", Tone::Bad)]).private(true)
    }

    pub(crate) fn private(self, private: bool) -> Self {
        Self { private, ..self }
    }

    pub(crate) fn about(self, name: impl Into<Option<String>>) -> Self {
        Self { about: name.into(), ..self }
    }

    pub(crate) fn footer(self, footer: impl ToString) -> Self {
        Self { footer: footer.to_string(), ..self }
    }

    pub(crate) fn line(mut self, line: Line) -> Self {
        self.lines.push(line);
        self
    }

    /// Lines set off from what came before, if there are any of either.
    pub(crate) fn paragraph(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        let mut lines = lines.into_iter().peekable();
        if !self.lines.is_empty() && lines.peek().is_some() {
            self.lines.push(Line::new());
        }
        self.lines.extend(lines);
        self
    }

    pub(crate) fn row(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        self.rows.extend(Some(Vec::from_iter(controls)).filter(|row| !row.is_empty()));
        self
    }
}
