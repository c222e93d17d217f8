//! The application, and telling Discord its commands.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions, UserId,
};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep};

use super::http::Payload;
use super::markdown::CommandIds;
use super::rest::{Patience, Rest};
use super::rest_error::RestError;
use crate::app::{Accepts, App, Command, MAX_TEXT, Opt};
use crate::game::{Authority, PlayerId};
use crate::locales::Language;
use crate::views::{Phrase, choice_name};

/// The type of the command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Clone, Deserialize)]
pub(crate) struct Application {
    pub(super) id: ApplicationId,
    pub(crate) name: String,
    bot: Option<Bot>,
    interactions_endpoint_url: Option<String>,
    /// Its keys are the ways to install that are enabled.
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

#[derive(Clone, Deserialize)]
struct Bot {
    id: UserId,
}

/// The ids of the commands on Discord, which outlast the process that registered them.
#[derive(Default)]
pub(crate) struct Registration {
    standing: OnceLock<CommandIds>,
    /// Set once this process's commands have replaced those.
    own: OnceLock<CommandIds>,
    none: CommandIds,
}

impl Application {
    /// In all but the oldest applications, the same as its own.
    pub(super) fn bot_id(&self) -> PlayerId {
        PlayerId(
            self.bot
                .as_ref()
                .map_or(self.id.into(), |bot| bot.id.into()),
        )
    }

    /// Also tests the token.
    pub(crate) async fn fetch(rest: &Rest) -> anyhow::Result<Self> {
        rest.ask(Route::Oauth2ApplicationCurrent).await
    }

    /// Answering interactions takes no permission at all.
    pub(crate) fn invite_link(&self) -> String {
        self.invite_stem() + "&permissions=0"
    }

    /// The invite link, before any permissions are added to it.
    pub(crate) fn invite_stem(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands",
            self.id
        )
    }

    /// For adding it to one's own account, if the application allows that.
    pub(crate) fn user_install_link(&self) -> Option<String> {
        let link = format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        );
        self.installs()
            .contains(&InstallationContext::User)
            .then_some(link)
    }

    /// Discord refuses a command that names any other.
    fn installs(&self) -> Vec<InstallationContext> {
        let is_enabled = |&kind: &InstallationContext| {
            self.integration_types_config
                .as_ref()
                .is_some_and(|config| config.contains_key(&u8::from(kind).to_string()))
        };
        let enabled: Vec<_> = [InstallationContext::Guild, InstallationContext::User]
            .into_iter()
            .filter(is_enabled)
            .collect();
        if enabled.is_empty() {
            vec![InstallationContext::Guild]
        } else {
            enabled
        }
    }

    /// A setting in the developer portal that would keep every command from the bot.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        self.interactions_endpoint_url.as_ref().filter(|url| !url.is_empty()).map(|_| {
            "the application has an Interactions Endpoint URL, so Discord sends its commands there \
             instead. Clear it in the developer portal, under General Information."
        })
    }
}

impl Registration {
    /// Fails only if Discord refuses the commands themselves. Otherwise the bot goes on with those
    /// that stand, and tries again in the background.
    pub(crate) async fn begin(
        rest: Arc<Rest>,
        application: Application,
        app: Arc<App>,
    ) -> anyhow::Result<Arc<Self>> {
        let registration = Arc::new(Self::default());
        match registration
            .replace(&rest, &application, &app.commands)
            .await
        {
            Ok(()) => {}
            Err(error) if error.may_pass() => {
                _ = tokio::spawn(registration.clone().retry(error, rest, application, app))
            }
            Err(error) => return Err(rest.explain(error)),
        }
        Ok(registration)
    }

    pub(super) fn ids(&self) -> &CommandIds {
        self.own.get().or(self.standing.get()).unwrap_or(&self.none)
    }

    async fn retry(
        self: Arc<Self>,
        mut error: RestError,
        rest: Arc<Rest>,
        application: Application,
        app: Arc<App>,
    ) {
        let pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_secs(5))
            .with_max_delay(Duration::from_hours(1));
        for pause in pauses.without_max_times().build() {
            let wait = error.wait_asked().unwrap_or_default().max(pause);
            let seconds = wait.as_secs();
            tracing::warn!(
                "the commands were not registered, so any from before stand. Trying again in \
                 {seconds} s: {error}"
            );
            sleep(wait).await;
            match self.replace(&rest, &application, &app.commands).await {
                Ok(()) => return tracing::info!("the commands are registered"),
                Err(again) => error = again,
            }
        }
    }

    /// Replaces the application's global commands, but for an Entry Point, which Discord will not
    /// let go this way.
    async fn replace(
        &self,
        rest: &Rest,
        application: &Application,
        commands: &[Command],
    ) -> Result<(), RestError> {
        let route = Route::Commands {
            application_id: application.id,
        };
        // Long enough for a slow link, with few retries, since the bot is offline meanwhile.
        let patience = || Patience {
            deadline: Instant::now() + Duration::from_secs(1),
            ..Patience::for_upload_of(20_000)
        };
        let standing: Vec<Value> = rest.get(route, patience()).await?;
        self.standing.get_or_init(|| ids(&standing));
        let mut ours: Vec<_> = commands
            .iter()
            .map(|it| serde_json::json!(command(it, application.installs())))
            .collect();
        for language in Language::all().skip(1) {
            let words = language.in_passing();
            ours.iter_mut()
                .zip(commands)
                .for_each(|(json, it)| translate(json, it, language.locale().discord, &words));
        }
        ours.extend(
            standing
                .into_iter()
                .filter(|existing| existing["type"] == ENTRY_POINT),
        );
        let payload = Payload::Json(Value::from(ours).to_string());
        let registered: Vec<Value> = rest
            .fetch((LightMethod::Put, route), &payload, patience())
            .await?;
        self.own.get_or_init(|| ids(&registered));
        Ok(())
    }
}

fn ids(commands: &[Value]) -> CommandIds {
    commands
        .iter()
        .filter_map(|it| Some((it["name"].as_str()?.into(), it["id"].as_str()?.into())))
        .collect()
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
        Authority::Player | Authority::ChannelModerator => created,
        Authority::Moderator => created.default_member_permissions(Permissions::MANAGE_MESSAGES),
        Authority::Manager | Authority::Administrator => {
            created.default_member_permissions(Permissions::MANAGE_GUILD)
        }
    }
}

fn option(opt: &Opt) -> CreateCommandOption {
    let of = |kind| {
        CreateCommandOption::new(kind, opt.name, Language::ENGLISH.plain(&opt.about))
            .required(opt.required)
    };
    let text = of(CommandOptionType::String);
    match opt.accepts {
        Accepts::Text => text.max_length(MAX_TEXT),
        Accepts::SuggestedText => text.max_length(MAX_TEXT).set_autocomplete(true),
        Accepts::SuggestedNumber => of(CommandOptionType::Integer)
            .min_int_value(1)
            .set_autocomplete(true),
        Accepts::Choice(choices) => choices.iter().fold(text, |text, &value| {
            text.add_string_choice(name_of(value, |it| Language::ENGLISH.plain(it)), value)
        }),
        Accepts::Between(least, most) => of(CommandOptionType::Integer)
            .min_int_value(least.into())
            .max_int_value(most.into()),
        Accepts::Flag => of(CommandOptionType::Boolean),
        Accepts::Player => of(CommandOptionType::User),
        Accepts::Role => of(CommandOptionType::Role),
        Accepts::Channel => {
            of(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, ChannelType::News])
        }
    }
}

/// Names stay English, so that members can tell each other what to type.
fn translate(
    json: &mut Value,
    command: &Command,
    locale: &str,
    words: &impl Fn(&Phrase) -> String,
) {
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
