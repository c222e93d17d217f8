//! [`Message`] → text, with colours that the console strips when it is piped.

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::commands::{Attachment, Brief, Chart, Form, Line, Message, Span, Tone};
use crate::game::{COLOURS, Feedback, Mode, Rules};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// In the order of [`COLOURS`].
const PEGS: [u8; 6] = [196, 208, 220, 40, 33, 135];
const BAR_WIDTH: f64 = 30.0;

pub(crate) fn message(message: &Message) -> String {
    let colour = match message.tone {
        Tone::Plain => BOLD,
        Tone::Active => AnsiColor::Cyan.on_default().bold(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Caution => AnsiColor::Yellow.on_default().bold(),
    };
    let mut lines = Vec::new();
    if !message.title.is_empty() {
        let about = message.about.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
        lines.push(paint(colour, &format!("{}{about}", message.title)));
    }
    lines.extend(message.lines.iter().map(line));
    match &message.attachment {
        Some(Attachment::Json { text, .. }) => lines.push(text.clone()),
        Some(Attachment::Chart(chart)) => lines.extend(bars(chart)),
        None => {}
    }
    lines.extend((!message.footer.is_empty()).then(|| paint(DIM, &message.footer)));
    lines.extend(buttons(message));
    lines.join("\n")
}

pub(super) fn brief(brief: &Brief, board: &Message) -> String {
    let ending = brief.outcome.iter().flat_map(|outcome| [line(outcome)].into_iter().chain(buttons(board)));
    [line(&brief.feedback)].into_iter().chain(ending).collect::<Vec<_>>().join("\n")
}

pub(crate) fn form(form: &Form) -> String {
    format!("{} ({}, like {}):", paint(BOLD, &form.title), form.label, form.example)
}

pub(crate) fn plain(words: &Line) -> String {
    anstream::adapter::strip_str(&line(words)).to_string()
}

fn buttons(message: &Message) -> impl Iterator<Item = String> {
    message.rows.iter().map(|row| {
        let labels: Vec<_> =
            row.iter().filter(|control| control.enabled).map(|control| format!("[{}]", control.label)).collect();
        paint(DIM, &labels.join(" "))
    })
}

fn line(line: &Line) -> String {
    line.iter().map(span).collect::<String>().trim_end().into()
}

fn span(span: &Span) -> String {
    match span {
        Span::Text(text) | Span::User(text) | Span::Mono(text) => text.clone(),
        Span::Strong(text) => paint(BOLD, text),
        Span::Code(Mode::Mastermind, code) => (code.symbols().iter().map(|&symbol| usize::from(symbol)))
            .map(|symbol| paint(Ansi256Color(PEGS[symbol]).on_default().bold(), &COLOURS[symbol].initial.to_string()))
            .collect(),
        Span::Code(mode, code) => paint(BOLD, &Rules::standard(*mode).digits(*code)),
        Span::Feedback(Mode::Plusminus, Feedback { exact: 0, near: 0 }) => "nothing".into(),
        Span::Feedback(Mode::Plusminus, feedback) => feedback.marks(),
        Span::Feedback(_, Feedback { exact, near }) => {
            let (bulls, cows) = (AnsiColor::Green.on_default(), AnsiColor::Yellow.on_default());
            format!(" {} {}", paint(bulls, &format!("{exact}B")), paint(cows, &format!("{near}C")))
        }
        Span::Icon(_) => String::new(),
        Span::Role(role) => format!("role {role}"),
    }
}

fn bars(chart: &Chart) -> impl Iterator<Item = String> {
    let tallest = chart.player.iter().chain(&chart.perfect).copied().fold(f64::EPSILON, f64::max);
    let bar = move |block: &str, share: f64| {
        format!(
            "{:>3.0}% {:<width$}",
            share * 100.0,
            block.repeat((share / tallest * BAR_WIDTH).round() as usize),
            width = BAR_WIDTH as usize
        )
    };
    let heading = format!("\nGuesses {:<width$} Perfect play", "Player", width = BAR_WIDTH as usize + 5);
    let rows = chart.labels.iter().zip(&chart.player).zip(&chart.perfect).map(move |((label, &player), &perfect)| {
        format!(
            "{label:>7} {} {}",
            paint(AnsiColor::Yellow.on_default(), &bar("█", player)),
            bar("░", perfect).trim_end()
        )
    });
    [heading].into_iter().chain(rows)
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}
