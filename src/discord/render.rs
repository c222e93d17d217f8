//! [`Message`] → embed. All of Discord's emoji, Markdown and escaping are here.

use std::fmt::Write;

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, CreateEmbedAuthor,
    CreateEmbedFooter, CreateInputText, CreateModal, InputTextStyle, MessageFlags, UserId,
};

use crate::commands::{Attachment, Control, Form, Icon, Line, Message, Opt, Span, Tone};
use crate::game::{COLOURS, Feedback, Mode, Rules};

const CHART_FILE: &str = "guesses.png";

/// Serves as a new message, an update, an edit and a follow-up. Every field is always sent, because
/// one that is left out keeps its old value, or for mentions goes back to pinging.
#[derive(Serialize)]
pub(crate) struct Body {
    content: String,
    embeds: [CreateEmbed; 1],
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    pub(super) attachments: Vec<FileEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

#[derive(Serialize)]
pub(super) struct FileEntry {
    id: u8,
    pub(super) filename: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

/// `is_new` is false for an update or an edit, which cannot change who sees the message.
pub(crate) fn body(message: &Message, is_new: bool) -> Body {
    let description = message.lines.iter().map(line).collect::<Vec<_>>().join("\n");
    let mut embed = CreateEmbed::new().colour(colour(message.tone)).description(description);
    if !message.title.is_empty() {
        embed = embed.title(&message.title);
    }
    if let Some(name) = &message.about {
        embed = embed.author(CreateEmbedAuthor::new(name));
    }
    if !message.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(&message.footer));
    }
    let file = match &message.attachment {
        Some(Attachment::Json { name, .. }) => Some(FileEntry { id: 0, filename: name, description: None }),
        Some(Attachment::Chart(chart)) => {
            embed = embed.attachment(CHART_FILE);
            Some(FileEntry { id: 0, filename: CHART_FILE, description: Some(chart.alt.clone()) })
        }
        None => None,
    };
    let pings = message.pings.iter().map(|player| UserId::new(player.0.cast_unsigned()));
    Body {
        content: pings.clone().map(|user| format!("<@{user}>")).collect::<Vec<_>>().join(" "),
        embeds: [embed],
        components: message.rows.iter().map(|row| CreateActionRow::Buttons(row.iter().map(button).collect())).collect(),
        allowed_mentions: CreateAllowedMentions::new().users(pings),
        attachments: file.into_iter().collect(),
        flags: (is_new && message.private).then_some(MessageFlags::EPHEMERAL),
    }
}

pub(crate) fn form(form: &Form) -> CreateModal {
    let code = CreateInputText::new(InputTextStyle::Short, &form.label, "code");
    let mut fields = vec![code.placeholder(format!("Like {}", form.example)).max_length(Opt::MAX_TEXT)];
    if !form.clues.is_empty() {
        // Newest first, since the box shows only its first few lines.
        let clues = form.clues.iter().rev().map(String::as_str).collect::<Vec<_>>().join("\n");
        let label = "Clues so far, newest first (just to read)";
        fields.push(CreateInputText::new(InputTextStyle::Paragraph, label, "clues").value(clues).required(false));
    }
    CreateModal::new(form.submit.to_string(), &form.title)
        .components(fields.into_iter().map(CreateActionRow::InputText).collect())
}

fn button(control: &Control) -> CreateButton {
    let style = match control.tone {
        Tone::Active => ButtonStyle::Primary,
        Tone::Good => ButtonStyle::Success,
        Tone::Bad => ButtonStyle::Danger,
        Tone::Plain | Tone::Caution => ButtonStyle::Secondary,
    };
    CreateButton::new(control.button.to_string()).label(&control.label).style(style).disabled(!control.enabled)
}

fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Plain => 0x80_848e,
        Tone::Active => 0x58_65f2,
        Tone::Good => 0x23_a55a,
        Tone::Bad => 0xda_373c,
        Tone::Caution => 0xf0_b232,
    }
}

fn line(line: &Line) -> String {
    let mut out = String::new();
    for span in line {
        // Writing to a `String` cannot fail.
        let _ = match span {
            Span::Text(text) => write!(out, "{text}"),
            Span::Strong(text) => write!(out, "**{text}**"),
            Span::Mono(text) => write!(out, "`{text}`"),
            Span::User(text) => write!(out, "{}", escaped(text)),
            Span::Code(Mode::Mastermind, code) => {
                let peg = |&symbol: &u8| {
                    format!("{}{}", COLOURS[usize::from(symbol)].emoji[0], COLOURS[usize::from(symbol)].initial)
                };
                write!(out, "{}", code.symbols().iter().map(peg).collect::<Vec<_>>().join(" "))
            }
            Span::Code(mode, code) => write!(out, "**`{}`**", Rules::standard(*mode).digits(*code)),
            Span::Feedback(Mode::Plusminus, Feedback { exact: 0, near: 0 }) => write!(out, "nothing"),
            Span::Feedback(Mode::Plusminus, feedback) => write!(out, "`{}`", feedback.marks()),
            Span::Feedback(_, Feedback { exact, near }) => {
                write!(out, "\u{2002}{} {exact}\u{2002}{} {near}", emoji(Icon::Bull), emoji(Icon::Cow))
            }
            Span::Icon(icon) => write!(out, "{} ", emoji(*icon)),
            Span::Role(role) => write!(out, "<@&{role}>"),
        };
    }
    out
}

/// Discord takes a backslash before any ASCII punctuation, which covers Markdown, mentions and links.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        out.extend(c.is_ascii_punctuation().then_some('\\'));
        out.push(c);
    }
    // Isolated, or a right-to-left name would pull the figures beside it out of order.
    let is_right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if text.chars().any(is_right_to_left) { format!("\u{2068}{out}\u{2069}") } else { out }
}

fn emoji(icon: Icon) -> &'static str {
    match icon {
        Icon::Bull => "🐂",
        Icon::Cow => "🐄",
        Icon::Party => "🎉",
        Icon::Streak => "🔥",
        Icon::Gold => "🥇",
        Icon::Silver => "🥈",
        Icon::Bronze => "🥉",
        Icon::Idea => "💡",
        Icon::Best => "⭐",
        Icon::Good => "✅",
        Icon::Doubtful => "🟡",
        Icon::Bad => "🟠",
        Icon::Awful => "❌",
    }
}
