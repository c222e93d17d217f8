//! `bullpen setup`: from a token to an invite link.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use secrecy::ExposeSecret;

use super::common::say;
use super::settings::Variables;
use super::{env_file, token};
use crate::discord::{Application, Rest};
use crate::fault::Fatal;

pub(super) async fn run(variables: &Variables) -> Result<()> {
    let token = token::read("what you gave", &ask().context("could not read the token")?)?;
    let rest = Rest::new(variables.api_with(token.clone())?)?;
    let application =
        Application::fetch(&rest)
            .await
            .map_err(|error| match error.is::<Fatal>() {
                true => Fatal(format!(
                    "Discord refused the token, so nothing was changed. {}",
                    token::WHERE_IT_IS
                ))
                .into(),
                false => error.context("the token could not be checked, so nothing was changed"),
            })?;
    let file = env_file::set("DISCORD_TOKEN", token.expose_secret())?;

    say(format!(
        "Discord accepts the token of {}. It is saved in {}",
        application.name,
        file.display()
    ))?;
    if !Variables::load()?
        .token()
        .is_ok_and(|used| used.expose_secret() == token.expose_secret())
    {
        say(
            "\nBut another token in the environment would be used instead. Remove DISCORD_TOKEN \
             and DISCORD_TOKEN_FILE from it, and under Docker from the .env beside compose.yaml.",
        )?;
    } else if variables.get("DISCORD_TOKEN_FILE").is_some() {
        say("\nIt is used in place of the one in DISCORD_TOKEN_FILE.")?;
    }
    if let Some(fault) = application.fault() {
        say(format!("\nBut {fault}"))?;
    }
    Ok(say(format!(
        "\n  1. Start or restart the bot: run this program with `serve`, or `docker compose up \
         -d`, or `systemctl restart bullpen`\n  2. Add it to a server: {}\n  3. Type /newgame \
         there.",
        application.invite_link()
    ))?)
}

fn ask() -> io::Result<String> {
    if !io::stdin().is_terminal() {
        return env_file::text_of(io::stdin());
    }
    eprintln!("{}\n", token::WHERE_IT_IS);
    loop {
        // A paste that did not take looks just like one that did.
        let pasted =
            rpassword::prompt_password("Paste it here, where it will not show, and press Enter: ")?;
        if !pasted.trim().is_empty() {
            return Ok(pasted);
        }
    }
}
