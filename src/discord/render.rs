//! [`Message`] → embed.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateEmbedAuthor, CreateEmbedFooter, CreateInputText, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, InputTextStyle, MessageFlags, UserId,
};

use super::chart;
use super::markdown::{self, Style};
use crate::app::MAX_TEXT;
use crate::game::COLOURS;
use crate::locales::Language;
use crate::views::{Attachment, Control, Form, Line, Message, Span, Tone, say};

const LONGEST_TEXT: usize = 2000;
const CHART_FILE: &str = "guesses.png";

/// Serves as a new message, an update, an edit and a follow-up. Every field is always sent, because
/// one that is left out keeps its old value, or for mentions goes back to pinging.
#[derive(Serialize)]
pub(crate) struct Body {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    attachments: Vec<FileEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

#[derive(Serialize)]
struct FileEntry {
    id: u8,
    filename: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

/// `is_new` is false for an update or an edit, which cannot change who sees the message.
pub(crate) fn body(message: &Message, is_new: bool, style: Style) -> Body {
    let language = message.language.unwrap_or(style.language);
    let lines: Cow<[Line]> = match &message.attachment {
        Some(Attachment::Chart(chart)) => {
            [&message.lines[..], &chart::legend(chart)].concat().into()
        }
        _ => Cow::from(&message.lines),
    };
    let description = markdown::description(&lines, Style { language, ..style });
    let mut embed = CreateEmbed::new()
        .colour(colour(message.tone))
        .description(description);
    if let Some(title) = &message.title {
        embed = embed.title(language.plain(title));
    }
    if let Some(name) = &message.about {
        embed = embed.author(CreateEmbedAuthor::new(name));
    }
    if !message.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(language.plain_line(&message.footer)));
    }
    let mut description = None;
    if let Some(Attachment::Chart(chart)) = &message.attachment {
        embed = embed.attachment(CHART_FILE);
        description = Some(language.plain_line(&chart.alt));
    }
    let file = message.attachment.as_ref().map(|it| FileEntry {
        id: 0,
        filename: file_name(it).into(),
        description,
    });
    let row = |row: &Vec<Control>| {
        CreateActionRow::Buttons(row.iter().map(|it| button(it, language)).collect())
    };
    let menus = message
        .menus
        .iter()
        .enumerate()
        .map(|(index, choices)| CreateActionRow::SelectMenu(menu(index, choices, language)));
    let more = message.more.iter().map(|more| {
        let menu = menu(message.menus.len(), &more.choices, language);
        CreateActionRow::SelectMenu(menu.placeholder(language.plain(&more.prompt)))
    });
    let pings = message
        .pings
        .iter()
        .map(|player| UserId::new(player.0.cast_unsigned()));
    let mut content = pings
        .clone()
        .map(|user| format!("<@{user}>"))
        .collect::<Vec<_>>()
        .join(" ");
    if let Some(aside) = &message.aside {
        content = format!("{content}\n-# {}", language.plain(aside))
            .trim_start()
            .into();
    }
    Body {
        content,
        embeds: vec![embed],
        components: menus
            .chain(message.rows.iter().map(row))
            .chain(more)
            .collect(),
        allowed_mentions: CreateAllowedMentions::new().users(pings),
        attachments: file.into_iter().collect(),
        flags: (is_new && message.private).then_some(MessageFlags::EPHEMERAL),
    }
}

/// For a post in a channel where the bot may not embed. Its last lines give way if it is too long
/// for a message.
pub(crate) fn as_text(message: &Message, style: Style) -> Body {
    let style = Style {
        language: message.language.unwrap_or(style.language),
        ..style
    };
    let title = message
        .title
        .iter()
        .map(|title| vec![Span::Strong(vec![title.clone().into()])]);
    let mut lines: Vec<Line> = title.chain(message.lines.iter().cloned()).collect();
    let footer = if message.footer.is_empty() {
        String::new()
    } else {
        format!("\n-# {}", style.language.plain_line(&message.footer))
    };
    let mut content = markdown::description(&lines, style) + &footer;
    while content.encode_utf16().count() > LONGEST_TEXT && lines.pop().is_some() {
        content = markdown::description(&lines, style) + &footer;
    }
    Body {
        content,
        embeds: Vec::new(),
        ..body(message, true, style)
    }
}

pub(super) fn file_name(attachment: &Attachment) -> &str {
    match attachment {
        Attachment::File { name, .. } => name,
        Attachment::Chart(_) => CHART_FILE,
    }
}

/// In JSON, since serenity cannot put text in a form.
pub(crate) fn form(form: &Form, style @ Style { language, .. }: Style) -> Value {
    const TEXT_DISPLAY: u8 = 10;
    let code = CreateInputText::new(InputTextStyle::Short, language.plain(&form.label), "code");
    let example = language.plain(&say!("form-example", example = form.example.clone()));
    let mut parts = vec![json!(CreateActionRow::InputText(
        code.placeholder(example).max_length(MAX_TEXT)
    ))];
    if !form.clues.is_empty() {
        let clues = markdown::description(&[say!("form-clues").into(), form.clues.clone()], style);
        parts.push(json!({"type": TEXT_DISPLAY, "content": clues}));
    }
    json!({"custom_id": form.id, "title": language.plain(&form.title), "components": parts})
}

/// Each choice's value is a button's id, so choosing it is the same as pressing that.
fn menu(index: usize, choices: &[Control], language: Language) -> CreateSelectMenu {
    let option = |it: &Control| {
        CreateSelectMenuOption::new(language.plain(&it.label), &it.id)
            .default_selection(!it.enabled)
    };
    let options = choices.iter().map(option).collect();
    CreateSelectMenu::new(
        format!("menu:{index}"),
        CreateSelectMenuKind::String { options },
    )
}

fn button(control: &Control, language: Language) -> CreateButton {
    let style = match control.tone {
        Tone::Active => ButtonStyle::Primary,
        Tone::Good => ButtonStyle::Success,
        Tone::Bad => ButtonStyle::Danger,
        Tone::Plain | Tone::Caution => ButtonStyle::Secondary,
    };
    let button = CreateButton::new(&control.id)
        .label(language.plain(&control.label))
        .style(style)
        .disabled(!control.enabled);
    control.peg.into_iter().fold(button, |button, peg| {
        button.emoji(COLOURS[usize::from(peg)].emoji[0])
    })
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
