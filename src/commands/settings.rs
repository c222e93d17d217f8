use crate::app::{
    Accepts, Call, Caller, Choice, Command, OptionType, Outcome, Reply, Value, crown, options,
    plain, refuse,
};
use crate::game::{
    Asked, Authority, Change, ChannelId, Clearable, Mode, ModeratorAction, Refusal, Role,
};
use crate::locales::{LANGUAGE_CHOICES, Language};
use crate::store::{Reader, Tx};
use crate::views::help::Topic;
use crate::views::say;
use crate::views::settings::{SettingsView, unclear_zone};
use crate::zones::{find_zone, zones_like};

const ACTIONS_SHOWN: u32 = 10;

pub(super) fn command() -> Command {
    let handler = plain(run)
        .only_for(Authority::Manager)
        .or_anyone_in_a_chat();
    Command::new("settings", say!("settings-about"), Topic::Server, handler)
        .suggesting(plain(suggest_zones))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("settings-mode"),
        timezone: Option<TypedZone> = say!("settings-timezone"),
        language: Option<LanguageOrAuto> = say!("settings-language"),
        channel: Option<ChannelId> = say!("settings-channel"),
        announce: Option<bool> = say!("settings-announce"),
        champion_role: Option<Role> = say!("settings-champion-role"),
        private: Option<bool> = say!("settings-private"),
        moderator_role: Option<Role> = say!("settings-moderator-role"),
        clear: Option<Clearable> = say!("settings-clear"),
    }
}

async fn suggest_zones(_: Call, typed: String) -> Outcome {
    let choice = |zone: String| Choice {
        label: zone.clone().into(),
        value: zone.into(),
    };
    Ok(Reply::choices(zones_like(&typed).into_iter().map(choice)))
}

struct TypedZone(String);

impl OptionType for TypedZone {
    const ACCEPTS: Accepts = Accepts::SuggestedText;

    fn read(value: Option<&Value>) -> Option<Self> {
        String::read(value).map(Self)
    }
}

struct LanguageOrAuto(Option<Language>);

impl OptionType for LanguageOrAuto {
    const ACCEPTS: Accepts = Accepts::Choice(LANGUAGE_CHOICES);

    fn read(value: Option<&Value>) -> Option<Self> {
        String::read(value)
            .filter(|tag| LANGUAGE_CHOICES.contains(&tag.as_str()))
            .map(|tag| Self(tag.parse().ok()))
    }
}

/// In two steps, since counting a large server's week must not hold its lock.
async fn run(call: Call, args: Args) -> Outcome {
    let changes = call.write(change, args).await?;
    call.read(show, changes).await
}

async fn change(tx: &mut Tx, caller: &Caller, args: Args) -> Outcome<Vec<Change>> {
    let Args {
        mode,
        timezone,
        language,
        channel,
        announce,
        champion_role,
        private,
        moderator_role,
        clear,
    } = args;
    let request = &caller.call.request;
    let now = caller.now;
    // As they are stored, so that a deleted channel or role is pointed out until it is replaced or
    // cleared.
    let before = &tx.settings().await?;
    if announce == Some(true)
        && channel.or(caller.settings.channel).is_none()
        && !request.place.is_chat()
    {
        return Err(Refusal::AnnounceNeedsChannel.into());
    }
    let zone = timezone
        .map(|TypedZone(typed)| find_zone(&typed))
        .transpose()
        .map_err(|it| refuse(unclear_zone(it)))?;
    let language = language.map(|LanguageOrAuto(language)| language);
    let asked = Asked {
        mode,
        zone,
        language,
        channel,
        announce,
        champion_role,
        private,
        moderator_role,
        clear,
    };
    let (settings, changes) =
        before.changed(asked, request.place, request.may_manage_roles, now)?;
    if changes.is_empty() {
        return Ok(changes);
    }
    caller.record(tx, ModeratorAction::Settings(changes.clone()));
    tx.save_settings(&settings);
    if settings.calendar != before.calendar {
        tx.mark_stale(None);
        tx.make_dailies_due(now);
    }
    let (next_morning, _) = tx.mornings().await?;
    if let Some(next) = settings.next_morning(before, next_morning, now) {
        tx.save_mornings(next, None);
    }
    if settings.champion_role != before.champion_role {
        crown(tx, &settings, now).await?;
    }
    tx.forget_failures(|failure| failure.is_left_behind(before, &settings))
        .await?;
    Ok(changes)
}

async fn show(db: &mut Reader, caller: &Caller, changes: Vec<Change>) -> Outcome {
    let request = &caller.call.request;
    let settings = &caller.settings;
    let now = caller.now;
    let log = db.latest_actions(ACTIONS_SHOWN).await?;
    let named: Vec<_> = log
        .iter()
        .flat_map(|entry| [entry.actor, entry.action.target()])
        .flatten()
        .collect();
    let server = (caller.call.services.servers)(request.place);
    let stored = db.settings().await?;
    let view = SettingsView {
        deleted: server
            .as_ref()
            .map(|server| stored.deleted_in(&**server))
            .unwrap_or_default(),
        lacks: server
            .zip(settings.channel)
            .map(|(server, home)| server.lacks_to_post(home))
            .unwrap_or_default(),
        place: request.place,
        bot_is_member: request.bot_is_member,
        invite_link: caller.call.services.invite_link.as_deref(),
        settings,
        changes,
        failures: db.failures().await?,
        week: db.activity(settings.calendar.start_of_week(now)).await?,
        names: db.names(&named).await?,
        log,
        now,
    };
    Ok(Reply::send(view.draw()))
}
