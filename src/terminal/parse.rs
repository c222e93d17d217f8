//! A typed slash command → [`Input`], by the same declarations that Discord is given.

use crate::app::{Accepts, Command, Input, Member, Opt, Value};
use crate::game::{Authority, ChannelId, Person, PlayerId, Role, RoleId};
use crate::views::{Line, Phrase, Span, say, spans};

/// The terminal's one channel.
pub(crate) const CHANNEL: ChannelId = ChannelId(1);

/// Options are `name:value` as on Discord, or bare where a value fits only one. The error is
/// advice.
pub(crate) fn command(commands: &[Command], line: &str) -> Result<Input, Phrase> {
    let mut words = line.trim_start_matches('/').split_whitespace();
    let name = words.next().unwrap_or_default().to_lowercase();
    let command = commands
        .iter()
        .find(|command| command.listing.name == name)
        .ok_or(say!("terminal-no-such-command"))?;
    let declared = |name: &str| {
        command
            .options
            .iter()
            .find(|opt| opt.name.eq_ignore_ascii_case(name))
    };

    let mut given: Vec<(&Opt, String)> = Vec::new();
    for word in words {
        let is_unused = |opt: &&Opt| given.iter().all(|(taken, _)| taken.name != opt.name);
        let named = word
            .split_once(':')
            .and_then(|(name, text)| Some((declared(name)?, text)));
        let flag = declared(word)
            .filter(|opt| matches!(opt.accepts, Accepts::Flag))
            .map(|opt| (opt, "true"));
        let goes_on = given
            .last()
            .is_some_and(|(opt, text)| text.is_empty() || takes_any_text(opt));
        let fitting = |free: bool| {
            let fits = |opt: &&Opt| takes_any_text(opt) == free && value(opt, word).is_some();
            command
                .options
                .iter()
                .filter(is_unused)
                .find(fits)
                .map(|opt| (opt, word))
        };
        let awaited = given.last().is_some_and(|(_, text)| text.is_empty());
        let new = named
            .or_else(|| flag.or(fitting(false)).filter(|_| !awaited))
            .or_else(|| fitting(true).filter(|_| !goes_on));
        match (new, given.last_mut()) {
            (Some((opt, text)), _) => given.push((opt, text.into())),
            (None, Some((_, text))) if goes_on => *text = format!("{text} {word}").trim().into(),
            (None, _) => return Err(usage(command)),
        }
    }
    if command
        .options
        .iter()
        .any(|opt| opt.required && given.iter().all(|(taken, _)| taken.name != opt.name))
    {
        return Err(usage(command));
    }
    let options = given
        .into_iter()
        .map(|(opt, text)| Some((opt.name.to_owned(), value(opt, &text)?)));
    Ok(Input::Command {
        name,
        options: options
            .collect::<Option<_>>()
            .ok_or_else(|| usage(command))?,
    })
}

/// The same name is the same player in every sitting, whatever its letter case.
pub(crate) fn person(name: &str) -> Person {
    let named = Person::new(PlayerId(0), name.trim_start_matches('@'), None);
    // FNV-1a, which unlike the standard hasher will never change. Cut to lie far below Discord's
    // ids.
    let hash = named
        .name
        .to_lowercase()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    Person {
        id: PlayerId((hash % (1 << 44)).cast_signed() + 2),
        ..named
    }
}

fn takes_any_text(opt: &Opt) -> bool {
    matches!(
        opt.accepts,
        Accepts::Text | Accepts::SuggestedText | Accepts::Player | Accepts::Role
    )
}

fn value(opt: &Opt, text: &str) -> Option<Value> {
    let lower = text.to_lowercase();
    match opt.accepts {
        _ if text.is_empty() => None,
        Accepts::Text | Accepts::SuggestedText => Some(Value::Text(text.into())),
        Accepts::Choice(choices) => choices
            .iter()
            .find(|it| it.eq_ignore_ascii_case(text))
            .map(|&it| Value::Text(it.into())),
        Accepts::Between(least, most) => text
            .parse()
            .ok()
            .filter(|number| (least..=most).contains(number))
            .map(|n: u8| Value::Number(n.into())),
        Accepts::SuggestedNumber => text.trim_start_matches('#').parse().ok().map(Value::Number),
        Accepts::Flag => lower.parse().ok().map(Value::Flag),
        Accepts::Player => {
            let is_bot = ["bot", "bullpen"].contains(&lower.trim_start_matches('@'));
            let person = if is_bot {
                Person {
                    id: PlayerId::BOT,
                    is_bot,
                    ..person(text)
                }
            } else {
                person(text)
            };
            Some(Value::Player(Member {
                person,
                authority: Authority::Player,
            }))
        }
        Accepts::Role => Some(Value::Role(Role {
            id: RoleId(person(text).id.0),
            is_automatic: false,
            is_powerful: false,
        })),
        Accepts::Channel => (lower == "here").then_some(Value::Channel(CHANNEL)),
    }
}

fn usage(command: &Command) -> Phrase {
    let option = |opt: &Opt| {
        let accepts: Span = match opt.accepts {
            Accepts::Choice(choices) => choices.join("|").into(),
            Accepts::Between(least, most) => format!("{least}-{most}").into(),
            Accepts::SuggestedNumber => "N".into(),
            Accepts::Flag => "true|false".into(),
            Accepts::Channel => "here".into(),
            Accepts::Player | Accepts::Role => say!("terminal-usage-name").into(),
            Accepts::Text | Accepts::SuggestedText => say!("terminal-usage-text").into(),
        };
        if opt.required {
            spans![" ", opt.name, ":", accepts]
        } else {
            spans![" [", opt.name, ":", accepts, "]"]
        }
    };
    let usage: Line = spans!["/", command.listing.name]
        .into_iter()
        .chain(command.options.iter().flat_map(option))
        .collect();
    say!("terminal-usage", usage = usage)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(line: &str) -> String {
        let options = match command(&crate::commands::all(), line) {
            Ok(Input::Command { options, .. }) => options,
            other => return crate::locales::Language::ENGLISH.plain(&other.unwrap_err()),
        };
        let show = |(name, value): (String, Value)| match value {
            Value::Player(member) => format!("{name}={}", member.person.name),
            other => format!("{name}={other:?}"),
        };
        options.into_iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn options_are_named_or_bare() {
        assert_eq!(options("/guess 1 2 3 4"), r#"code=Text("1 2 3 4")"#);
        assert_eq!(
            options("/GUESS code: red, red blue green"),
            r#"code=Text("red, red blue green")"#
        );
        assert_eq!(
            options("/newgame 5 Mastermind private"),
            r#"length=Number(5) mode=Text("mastermind") private=Flag(true)"#
        );
        assert_eq!(options("/leaderboard by: daily"), r#"by=Text("daily")"#);
        assert_eq!(
            options("/duel Ada King mode:plusminus"),
            r#"opponent=Ada King mode=Text("plusminus")"#
        );
        assert_eq!(options("/resetscores undo"), "undo=Flag(true)");
    }

    #[test]
    fn a_bad_command_gets_its_usage() {
        assert_eq!(options("/guess"), "Use it like this: /guess code:TEXT");
        assert_eq!(
            options("/team mode:chess"),
            "Use it like this: /team [mode:classic|plusminus|mastermind|baseball|three|number|five|super]"
        );
        assert!(options("/newgame 9").contains("[length:3-6]"));
        assert!(options("/dance").contains("/help"));
    }
}
