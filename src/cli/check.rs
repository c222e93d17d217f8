//! `bullpen check`: every fault at once, and nothing changed.

use anyhow::{Context, Result, bail, ensure};
use indicatif::HumanBytes;
use jiff::{SignedDuration, Timestamp};

use super::common::say;
use super::settings::Variables;
use crate::discord::{Application, DiscordClock, GatewayInfo, Rest};
use crate::fault::{Fatal, check_folder, check_writable};
use crate::paths::folder_of;
use crate::store::{self, Location, Storage, Summary};

/// A backup is dated by the start of its day, and the next is due a day later.
const OLDEST_BACKUP: SignedDuration = SignedDuration::from_hours(48);

/// Everything that was found, in order: what is well, or a fault.
#[derive(Default)]
struct Findings(Vec<Result<String>>);

pub(super) async fn run(variables: &Variables) -> Result<()> {
    let mut findings = Findings::default();
    findings.of_settings(variables);
    let now = findings.of_discord(variables).await;
    match variables.storage() {
        Ok(storage) => findings.of_storage(&storage, variables, now).await,
        Err(fault) => findings.0.push(Err(fault.into())),
    }

    for finding in &findings.0 {
        match finding {
            Ok(good) => say(format!("ok     {good}"))?,
            Err(fault) => say(format!("FAULT  {fault:#}"))?,
        }
    }
    let faults: Vec<_> = findings.0.into_iter().filter_map(Result::err).collect();
    let summary = format!("{} to mend, above.", faults.len());
    match faults.iter().any(|fault| fault.is::<Fatal>()) {
        _ if faults.is_empty() => Ok(()),
        true => bail!(Fatal(summary)),
        false => bail!(summary),
    }
}

impl Findings {
    fn of_settings(&mut self, variables: &Variables) {
        let faults = [
            variables.http_addr().err(),
            variables.port().err(),
            variables.read_authorities().err(),
            variables.shards().err(),
            variables.rate_limit().err(),
            variables.log_level().err(),
            variables.log_is_json().err(),
        ];
        let faults = faults
            .into_iter()
            .flatten()
            .chain(variables.slips().into_iter().map(Fatal));
        self.0.extend(faults.map(|fault| Err(fault.into())));
        if self.0.is_empty() {
            self.0.push(Ok("the optional settings are valid".into()));
        }
    }

    /// Returns Discord's time, or the host's if Discord did not answer.
    async fn of_discord(&mut self, variables: &Variables) -> Timestamp {
        match discord(variables).await {
            Ok((good, now)) => {
                self.0.extend([Ok(good), clock(now)]);
                now
            }
            Err(fault) => {
                self.0.push(Err(fault));
                Timestamp::now()
            }
        }
    }

    async fn of_storage(&mut self, storage: &Storage, variables: &Variables, now: Timestamp) {
        let location = &storage.database;
        self.0.extend(location.warnings().into_iter().map(Ok));
        let exists = match database(storage).await {
            Ok(exists) => exists,
            Err(fault) => return self.0.push(Err(fault)),
        };
        let state = if exists {
            "is sound"
        } else {
            "will be set up at the first start"
        };
        self.0
            .push(Ok(format!("the database at {location} {state}")));
        self.0.push(room(storage, exists).await);
        let has_shard_0 = variables
            .shards()
            .ok()
            .flatten()
            .is_none_or(|shards| shards.own.contains(&0));
        self.0.push(match has_shard_0 {
            true => backups(storage, now).await,
            false => Ok("the process with shard 0 makes the daily backups".into()),
        });
    }
}

async fn discord(variables: &Variables) -> Result<(String, Timestamp)> {
    let rest = Rest::new(variables.api()?)?;
    let starts = GatewayInfo::fetch(&rest).await?.identifies_left();
    let application = Application::fetch(&rest).await?;
    if let Some(fault) = application.fault() {
        bail!(Fatal(fault.into()));
    }
    let good = format!(
        "Discord accepts the token of {}, with {starts} starts left today. Add it to a \
         server:\n       {}",
        application.name,
        application.invite_link()
    );
    Ok((good, rest.clock.now()))
}

fn clock(at_discord: Timestamp) -> Result<String> {
    let ahead = SignedDuration::from_secs(Timestamp::now().duration_since(at_discord).as_secs());
    let way = if ahead.is_positive() {
        "ahead of"
    } else {
        "behind"
    };
    let distance = match ahead.abs() {
        // The header has whole seconds, and took a while to come.
        near if near.as_secs() < 5 => "agrees with Discord's".into(),
        far => format!("is {far:#} {way} Discord's"),
    };
    ensure!(
        ahead.abs() < DiscordClock::HOST_TOLERANCE,
        "this host's clock {distance}, so after each start no post is made until someone plays. \
         Set it, and turn on its time service."
    );
    Ok(format!("this host's clock {distance}"))
}

/// False if there is none yet.
async fn database(storage: &Storage) -> Result<bool> {
    if let Location::File(path) = &storage.database {
        check_folder(folder_of(path))?;
        store::refuse_if_mounted_alone(path)?;
        check_writable(path)?;
    }
    let exists = store::inspect(&storage.database).await?;
    storage.refuse_if_games_are_elsewhere().await?;
    Ok(exists)
}

async fn room(storage: &Storage, exists: bool) -> Result<String> {
    let mut free = None;
    if let Location::File(path) = &storage.database {
        free = Some(store::check_room(folder_of(path), 0)?);
    }
    if let Some(folder) = storage.backup_dir().filter(|_| exists) {
        free = Some(store::check_room_for(&storage.database, &folder).await?);
    }
    Ok(
        free.map_or("nothing is on this host's disk yet".into(), |free| {
            format!("the disk has {} free", HumanBytes(free))
        }),
    )
}

async fn backups(storage: &Storage, now: Timestamp) -> Result<String> {
    let Some(folder) = storage.backup_dir() else {
        return Ok("daily backups are off".into());
    };
    check_folder(&folder)?;
    let is_daily = |copy: &store::OwnCopy| copy.is_whole && copy.occasion.is_none();
    let Some(newest) = storage
        .own_copies()
        .into_iter()
        .filter(|copy| copy.made <= now)
        .find(is_daily)
    else {
        // An earlier version may have made none, and it gave its database no origin.
        let summary = Summary::of(&storage.database).await?;
        let is_owed = summary.has_games() && summary.origin.is_some();
        ensure!(
            !is_owed,
            "there is no daily backup in {}. If the bot is running, its log says why.",
            folder.display()
        );
        return Ok(format!(
            "there is no daily backup yet. The bot makes one in {} when it starts",
            folder.display()
        ));
    };
    let file = Location::File(newest.path);
    store::inspect(&file)
        .await
        .ok()
        .filter(|&is_ours| is_ours)
        .with_context(|| {
            format!(
                "the newest backup, {file}, is damaged or cannot be read. Restart the bot, which \
                 makes another."
            )
        })?;
    let age = now.duration_since(newest.made);
    ensure!(
        age < OLDEST_BACKUP,
        "the newest backup, {file}, is {} days old. If the bot is running, its log says why it \
         makes none.",
        age.as_hours() / 24
    );
    Ok(format!("the newest backup, {file}, is sound and recent"))
}
