use crate::app::{Accepts, Caller, Command, OptionType, Outcome, Reply, Value, options, refuse, writing};
use crate::game::{self, Authority, Deed, RoleId};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::{self, say};

const ACTIONS_SHOWN: u32 = 10;

pub(super) fn command() -> Command {
    let handler = writing(run).only_for(Authority::Manager).or_anyone_in_a_chat();
    Command::new("settings", say!("settings-about"), Topic::Server, handler)
}

options! {
    struct Args {
        timezone: Option<TypedZone> = say!("settings-timezone"),
        private: Option<bool> = say!("settings-private"),
        moderator_role: Option<RoleId> = say!("settings-moderator-role"),
    }
}

struct TypedZone(String);

impl OptionType for TypedZone {
    const ACCEPTS: Accepts = Accepts::Suggested(game::zones_like);

    fn read(value: Option<&Value>) -> Option<Self> {
        String::read(value).map(Self)
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { timezone, private, moderator_role }: Args) -> Outcome {
    let place = caller.call.request.place;
    if place.is_chat() && (private.is_some() || moderator_role.is_some()) {
        return Err(refuse(say!("settings-not-in-chats")));
    }
    let zone = timezone.map(|TypedZone(typed)| game::find_zone(&typed)).transpose()?;
    let mut settings = caller.settings.clone();
    let changes = [
        zone.and_then(|zone| settings.set_zone(zone, caller.now)),
        private.and_then(|private| settings.set_private(private)),
        moderator_role.map(|role| settings.toggle_moderator_role(role)),
    ];
    let changes: Vec<_> = changes.into_iter().flatten().collect();
    if !changes.is_empty() {
        caller.record(tx, Deed::Settings(changes.clone()));
        tx.save_settings(&settings);
    }
    if settings.calendar != caller.settings.calendar {
        tx.mark_stale(None);
    }
    let log = tx.latest_actions(ACTIONS_SHOWN).await?;
    let named: Vec<_> = log.iter().flat_map(|action| [action.actor, action.deed.target()]).flatten().collect();
    Ok(Reply::send(views::settings::settings(place, &settings, &changes, &log, &tx.names(&named).await?, caller.now)))
}
