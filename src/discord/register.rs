//! The application, and telling Discord its commands.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions, UserId,
};
use serenity::http::Route;

use super::markdown::CommandIds;
use super::rest::Rest;
use crate::app::{Accepts, Command, MAX_TEXT, Opt};
use crate::game::{Authority, PlayerId};
use crate::locales::Language;
use crate::views::{Phrase, choice_name};

/// The type of the command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
pub(crate) struct Application {
    pub(super) id: ApplicationId,
    pub(crate) name: String,
    bot: Option<Bot>,
    interactions_endpoint_url: Option<String>,
    /// Its keys are the ways to install that are enabled.
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
struct Bot {
    id: UserId,
}

#[derive(Deserialize)]
struct Registered {
    name: String,
    id: String,
}

impl Application {
    /// In all but the oldest applications, the same as its own.
    pub(super) fn bot_id(&self) -> PlayerId {
        PlayerId(self.bot.as_ref().map_or(self.id.into(), |bot| bot.id.into()))
    }

    /// Also tests the token.
    pub(crate) async fn fetch(rest: &Rest) -> anyhow::Result<Self> {
        rest.ask(Route::Oauth2ApplicationCurrent, None).await
    }

    /// Answering interactions takes no permission at all.
    pub(crate) fn invite_link(&self) -> String {
        self.invite_stem() + "&permissions=0"
    }

    /// The invite link, before any permissions are added to it.
    pub(crate) fn invite_stem(&self) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands", self.id)
    }

    /// For adding it to one's own account, if the application allows that.
    pub(crate) fn user_install_link(&self) -> Option<String> {
        let link = format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        );
        self.installs().contains(&InstallationContext::User).then_some(link)
    }

    /// Discord refuses a command that names any other.
    fn installs(&self) -> Vec<InstallationContext> {
        let is_enabled = |&kind: &InstallationContext| {
            self.integration_types_config
                .as_ref()
                .is_some_and(|config| config.contains_key(&u8::from(kind).to_string()))
        };
        let enabled: Vec<_> =
            [InstallationContext::Guild, InstallationContext::User].into_iter().filter(is_enabled).collect();
        if enabled.is_empty() { vec![InstallationContext::Guild] } else { enabled }
    }

    /// A setting in the developer portal that would keep every command from the bot.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        self.interactions_endpoint_url.as_ref().filter(|url| !url.is_empty()).map(|_| {
            "the application has an Interactions Endpoint URL, so Discord sends its commands there instead. \
             Clear it in the developer portal, under General Information."
        })
    }
}

/// Replaces the application's global commands, but for an Entry Point, which Discord will not let go this way.
pub(crate) async fn register(
    rest: &Rest,
    application: &Application,
    commands: &[Command],
) -> anyhow::Result<CommandIds> {
    let route = Route::Commands { application_id: application.id };
    let mut theirs: Vec<Value> = rest.ask(route, None).await?;
    theirs.retain(|existing| existing["type"] == ENTRY_POINT);
    let mut ours = commands
        .iter()
        .map(|it| serde_json::to_value(command(it, application.installs())))
        .collect::<Result<Vec<_>, _>>()?;
    for language in Language::all().skip(1) {
        let words = language.in_passing();
        ours.iter_mut().zip(commands).for_each(|(json, it)| translate(json, it, language.locale().discord, &words));
    }
    ours.append(&mut theirs);
    let registered: Vec<Registered> = rest.ask(route, Some(serde_json::to_string(&ours)?)).await?;
    Ok(registered.into_iter().map(|it| (it.name, it.id)).collect())
}

fn command(command: &Command, installs: Vec<InstallationContext>) -> CreateCommand {
    let access = command.listing.access;
    let contexts = [
        Some(InteractionContext::Guild),
        access.in_chats.then_some(InteractionContext::BotDm),
        (access.in_chats && installs.contains(&InstallationContext::User))
            .then_some(InteractionContext::PrivateChannel),
    ];
    let created = CreateCommand::new(command.listing.name)
        .description(Language::ENGLISH.plain(&command.listing.about))
        .contexts(contexts.into_iter().flatten().collect())
        .integration_types(installs)
        .set_options(command.options.iter().map(option).collect());
    match access.needs {
        Authority::Player => created,
        Authority::Moderator => created.default_member_permissions(Permissions::MANAGE_MESSAGES),
        Authority::Manager => created.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn option(opt: &Opt) -> CreateCommandOption {
    let of =
        |kind| CreateCommandOption::new(kind, opt.name, Language::ENGLISH.plain(&opt.about)).required(opt.required);
    let text = of(CommandOptionType::String);
    match opt.accepts {
        Accepts::Text => text.max_length(MAX_TEXT),
        Accepts::Suggested(_) => text.max_length(MAX_TEXT).set_autocomplete(true),
        Accepts::Choice(choices) => choices
            .iter()
            .fold(text, |text, &value| text.add_string_choice(name_of(value, |it| Language::ENGLISH.plain(it)), value)),
        Accepts::Between(least, most) => {
            of(CommandOptionType::Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        Accepts::Flag => of(CommandOptionType::Boolean),
        Accepts::Player => of(CommandOptionType::User),
        Accepts::Role => of(CommandOptionType::Role),
        Accepts::Channel => of(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, ChannelType::News]),
    }
}

/// Names stay English, so that members can tell each other what to type.
fn translate(json: &mut Value, command: &Command, locale: &str, words: &impl Fn(&Phrase) -> String) {
    json["description_localizations"][locale] = words(&command.listing.about).into();
    for (index, opt) in command.options.iter().enumerate() {
        let json = &mut json["options"][index];
        json["description_localizations"][locale] = words(&opt.about).into();
        if let Accepts::Choice(values) = opt.accepts {
            for (index, value) in values.iter().enumerate() {
                json["choices"][index]["name_localizations"][locale] = name_of(value, words).into();
            }
        }
    }
}

/// A language is shown by its own name, for someone who cannot read the menu's.
fn name_of(choice: &'static str, words: impl Fn(&Phrase) -> String) -> String {
    match Language::all().find(|it| it.locale().tag == choice) {
        Some(language) => format!("{choice} · {}", language.locale().name),
        None => words(&choice_name(choice)),
    }
}
