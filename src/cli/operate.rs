//! The owner's small subcommands.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use indicatif::HumanCount;
use jiff::Timestamp;

use super::common::{database_argument, say};
use super::settings::Variables;
use crate::app::erase_from_places;
use crate::fault::Fatal;
use crate::paths::with_home;
use crate::store::{self, Gap, Restore};

pub(super) async fn backup(variables: &Variables, file: &Path) -> Result<()> {
    let database = variables.database()?;
    let file = with_home(file);
    store::back_up(&database, &file).await?;
    Ok(say(format!("Backed up {database} to {}", file.display()))?)
}

pub(super) async fn restore(variables: &Variables, file: &Path) -> Result<()> {
    let storage = variables.storage()?;
    let database = &storage.database;
    if !variables.names_database() && !Path::new(".env").exists() && !storage.is_in_place() {
        bail!(Fatal(format!(
            "nothing was restored: this folder has no database, .env or backups, so it may not be \
             the bot's. Run this in the bot's folder, or to make {database} all the same, set \
             DATABASE_URL=sqlite://bullpen.db."
        )));
    }
    let file = with_home(file);
    let mut restore = Restore::begin(&storage, &file, Timestamp::now()).await?;
    for &(player, at) in &restore.to_erase {
        erase_from_places(&restore.store, player, || at).await?;
    }
    let erased = restore.to_erase.len();
    let gap = restore.gap.take();
    let kept = restore.finish().await?;

    say(format!("Restored {database} from {}", file.display()))?;
    if let Some(kept) = kept {
        say(format!("What it replaced is kept as {}", kept.display()))?;
    }
    if erased > 0 {
        say(format!(
            "Players erased again, who had deleted their data since that copy: {erased}"
        ))?;
    }
    let unknown = match gap {
        None => return Ok(()),
        Some(Gap::NoList) => {
            "No list of deletions could be read, so anyone who deleted their data since that copy"
                .into()
        }
        Some(Gap::After(copy)) => {
            format!(
                "The list of deletions is from {}, so anyone who deleted their data after that",
                copy.display()
            )
        }
        Some(Gap::BeforeList) => {
            "That copy is older than the list of deletions, which goes back 30 days at most, \
                                  so anyone who deleted their data in between"
                .into()
        }
    };
    Ok(say(format!(
        "{unknown} is back. `bullpen erase USER_ID` erases them again."
    ))?)
}

pub(super) async fn transfer(from: &str, to: &str) -> Result<()> {
    let from = database_argument("--from", from)?;
    let to = database_argument("--to", to)?;
    from.warnings()
        .into_iter()
        .chain(to.warnings())
        .try_for_each(say)?;
    for (table, rows) in store::transfer(&from, &to)
        .await?
        .into_iter()
        .filter(|&(_, rows)| rows > 0)
    {
        say(format!("{:>12}  {table}", HumanCount(rows).to_string()))?;
    }
    Ok(say(format!(
        "Copied {from} to {to}, and verified every table.\nOnce the bot works there, delete the \
         old database: it keeps players who later delete their data."
    ))?)
}

pub(super) async fn healthcheck(variables: &Variables) -> Result<()> {
    let unset = || {
        Fatal(
            "neither HTTP_ADDR nor PORT is set, so there is no /healthz to ask. Set one for the \
               bot too."
                .into(),
        )
    };
    let mut address = match variables.http_addr()? {
        Some(address) => address,
        None => (Ipv4Addr::LOCALHOST, variables.port()?.ok_or_else(unset)?).into(),
    };
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder()
        .no_proxy()
        .timeout(Duration::from_secs(4))
        .build()?;
    let asked = client.get(format!("http://{address}/healthz")).send().await;
    let response =
        asked.map_err(|_| anyhow!("nothing answers at {address}. Is the bot running?"))?;
    let status = response.status();
    let text = response.text().await?;
    ensure!(status.is_success(), "{}", text.trim());
    Ok(say(text.trim())?)
}
