//! `bullpen check`: every fault at once, and nothing changed.

use anyhow::{Result, bail};

use super::common::say;
use super::settings::Variables;
use crate::discord::{Application, GatewayInfo, Rest};
use crate::fault::{Fatal, check_folder, check_writable};
use crate::store::{self, Location};

pub(super) async fn run(variables: &Variables) -> Result<()> {
    let others = [
        variables.http_addr().err(),
        variables.port().err(),
        variables.read_authorities().err(),
        variables.shards().err(),
        variables.rate_limit().err(),
        variables.log_level().err(),
        variables.log_is_json().err(),
    ];
    let mut findings: Vec<Result<String>> =
        others.into_iter().flatten().chain(variables.slips().map(Fatal)).map(|fault| Err(fault.into())).collect();
    if findings.is_empty() {
        findings.push(Ok("the optional settings are valid".into()));
    }
    findings.extend([discord(variables).await, database(variables).await, backups(variables)]);

    for finding in &findings {
        match finding {
            Ok(good) => say(format!("ok     {good}"))?,
            Err(fault) => say(format!("FAULT  {fault:#}"))?,
        }
    }
    let faults: Vec<_> = findings.into_iter().filter_map(Result::err).collect();
    let summary = format!("{} to mend, above.", faults.len());
    match faults.iter().any(|fault| fault.is::<Fatal>()) {
        _ if faults.is_empty() => Ok(()),
        true => bail!(Fatal(summary)),
        false => bail!(summary),
    }
}

async fn discord(variables: &Variables) -> Result<String> {
    let rest = Rest::new(variables.api()?)?;
    let (gateway, application) = (GatewayInfo::fetch(&rest).await?, Application::fetch(&rest).await?);
    if let Some(fault) = application.fault() {
        bail!(Fatal(fault.into()));
    }
    let (name, starts, link) = (&application.name, gateway.identifies_left(), application.invite_link());
    Ok(format!(
        "Discord accepts the token of {name}, with {starts} starts left today. Add it to a server:\n       {link}"
    ))
}

async fn database(variables: &Variables) -> Result<String> {
    let database = variables.database()?;
    if let Location::File(path) = &database {
        check_folder(path.parent().unwrap_or(path))?;
        store::refuse_if_mounted_alone(path)?;
        check_writable(path)?;
    }
    if store::inspect(&database).await? {
        return Ok(format!("the database at {database} is sound"));
    }
    store::refuse_if_lost(&database, variables.backup_dir().as_deref())?;
    Ok(format!("the database at {database} will be set up at the first start"))
}

fn backups(variables: &Variables) -> Result<String> {
    Ok(match variables.backup_dir() {
        Some(_) if variables.database().is_ok_and(|database| !matches!(database, Location::File(_))) => {
            "BACKUP_DIR applies only to a SQLite file; back PostgreSQL up with pg_dump".into()
        }
        Some(dir) => check_folder(&dir).map(|()| format!("daily backups go to {}", dir.display()))?,
        None => "there are no daily backups; BACKUP_DIR turns them on".into(),
    })
}
