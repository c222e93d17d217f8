//! The application, and telling Discord its commands.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};
use serenity::http::Route;

use super::rest::Rest;
use crate::app::{Accepts, Command, MAX_TEXT, Opt};
use crate::game::Authority;
use crate::views::Language;

/// The type of the command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
pub(crate) struct Application {
    pub(super) id: ApplicationId,
    pub(crate) name: String,
    interactions_endpoint_url: Option<String>,
}

impl Application {
    /// Also tests the token.
    pub(crate) async fn fetch(rest: &Rest) -> anyhow::Result<Self> {
        rest.ask(Route::Oauth2ApplicationCurrent, None).await
    }

    /// Answering interactions takes no permission at all.
    pub(crate) fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions=0",
            self.id
        )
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
pub(crate) async fn register(rest: &Rest, application: &Application, commands: &[Command]) -> anyhow::Result<()> {
    let route = Route::Commands { application_id: application.id };
    let mut all: Vec<Value> = rest.ask(route, None).await?;
    all.retain(|existing| existing["type"] == ENTRY_POINT);
    let ours = commands.iter().map(|it| serde_json::to_value(command(it))).collect::<Result<Vec<_>, _>>()?;
    rest.ask::<IgnoredAny>(route, Some(serde_json::to_string(&[ours, all].concat())?)).await.map(drop)
}

fn command(command: &Command) -> CreateCommand {
    let created = CreateCommand::new(command.listing.name)
        .description(Language::english().plain(&command.listing.about))
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .set_options(command.options.iter().map(option).collect());
    match command.needs {
        Authority::Player => created,
        Authority::Moderator => created.default_member_permissions(Permissions::MANAGE_MESSAGES),
        Authority::Manager => created.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn option(opt: &Opt) -> CreateCommandOption {
    let of =
        |kind| CreateCommandOption::new(kind, opt.name, Language::english().plain(&opt.about)).required(opt.required);
    let text = of(CommandOptionType::String);
    match opt.accepts {
        Accepts::Text => text.max_length(MAX_TEXT),
        Accepts::Suggested(_) => text.max_length(MAX_TEXT).set_autocomplete(true),
        Accepts::Choice(choices) => choices.iter().fold(text, |text, &choice| text.add_string_choice(choice, choice)),
        Accepts::Between(least, most) => {
            of(CommandOptionType::Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        Accepts::Flag => of(CommandOptionType::Boolean),
        Accepts::Player => of(CommandOptionType::User),
        Accepts::Role => of(CommandOptionType::Role),
    }
}
