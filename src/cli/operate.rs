//! The owner's small subcommands.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use indicatif::HumanCount;

use super::common::{database_argument, say};
use super::settings::Variables;
use crate::fault::Fatal;
use crate::store;

pub(super) async fn backup(variables: &Variables, file: &Path) -> Result<()> {
    let database = variables.database()?;
    store::back_up(&database, file).await?;
    Ok(say(format!("Backed up {database} to {}", file.display()))?)
}

pub(super) async fn restore(variables: &Variables, file: &Path) -> Result<()> {
    let database = variables.database()?;
    let kept = store::restore(&database, file).await?;
    let kept = kept.map(|kept| format!("\nWhat it replaced is kept as {}", kept.display())).unwrap_or_default();
    Ok(say(format!("Restored {database} from {}{kept}", file.display()))?)
}

pub(super) async fn transfer(from: &str, to: &str) -> Result<()> {
    let (from, to) = (database_argument("--from", from)?, database_argument("--to", to)?);
    if store::is_in_use(&from) {
        say(
            "A bot is using that database, and what it does from now on is not copied. Stop it first to lose nothing.",
        )?;
    }
    for (table, rows) in store::transfer(&from, &to).await? {
        say(format!("{:>12}  {table}", HumanCount(rows).to_string()))?;
    }
    Ok(say(format!("Copied {from} to {to}, and verified every table."))?)
}

pub(super) async fn healthcheck(variables: &Variables) -> Result<()> {
    let unset =
        || Fatal("neither HTTP_ADDR nor PORT is set, so there is no /healthz to ask. Set one for the bot too.".into());
    let mut address = match variables.http_addr()? {
        Some(address) => address,
        None => (Ipv4Addr::LOCALHOST, variables.port()?.ok_or_else(unset)?).into(),
    };
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(4)).build()?;
    let asked = client.get(format!("http://{address}/healthz")).send().await;
    let response = asked.map_err(|_| anyhow!("nothing answers at {address}. Is the bot running?"))?;
    let (status, text) = (response.status(), response.text().await?);
    ensure!(status.is_success(), "{}", text.trim());
    Ok(say(text.trim())?)
}
