//! `bullpen export` and `bullpen erase`, for a player who can no longer reach the bot.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Result, ensure};
use jiff::Timestamp;

use super::common::say;
use super::settings::Variables;
use crate::app::erase_player;
use crate::commands::Exporter;
use crate::game::PlayerId;
use crate::store::Store;

/// Digits, or a mention as it is copied from Discord.
pub(super) fn user_id(typed: &str) -> Result<PlayerId, &'static str> {
    let digits = typed
        .trim()
        .trim_start_matches(['<', '@', '!'])
        .trim_end_matches('>');
    let advice = "it is a number like 175928847299117063. In Discord, turn on Developer Mode, and \
                  use Copy User ID";
    digits
        .parse()
        .ok()
        .filter(|&id| id > PlayerId::BOT)
        .ok_or(advice)
}

pub(super) async fn export(variables: &Variables, player: PlayerId) -> Result<()> {
    let store = Store::open_existing(&variables.storage()?).await?;
    let printed = print_parts(&store, player).await;
    store.close().await;
    printed
}

async fn print_parts(store: &Store, player: PlayerId) -> Result<()> {
    let mut exporter = Exporter::new(store.clone(), player, Timestamp::now()).await?;
    if exporter.is_done() {
        eprintln!("No games of user {player} are stored.");
    }
    let mut output = BufWriter::new(io::stdout());
    loop {
        serde_json::to_writer_pretty(&mut output, &exporter.next_part().await?)
            .map_err(io::Error::from)?;
        writeln!(output)?;
        if exporter.is_done() {
            return Ok(output.flush()?);
        }
    }
}

pub(super) async fn erase(variables: &Variables, player: PlayerId, is_sure: bool) -> Result<()> {
    let store = Store::open_existing(&variables.storage()?).await?;
    let erased = erase_if_wanted(&store, player, is_sure).await;
    store.close().await;
    erased
}

async fn erase_if_wanted(store: &Store, player: PlayerId, is_sure: bool) -> Result<()> {
    let places = store.places_of(player).await?;
    let Some(&first) = places.first() else {
        // A backup may still hold them.
        store.note_erasure(player, Timestamp::now()).await?;
        return Ok(say(format!("Nothing of user {player} is stored."))?);
    };
    // Quoted and escaped, since a name can hold anything.
    let who = format!(
        "user {player}, {:?}",
        store.read(first).name(player).await?.unwrap_or_default()
    );
    let count = if places.len() == 1 {
        "1 server or chat".into()
    } else {
        format!("{} servers and chats", places.len())
    };
    let is_wanted = is_sure
        || ask(&format!(
            "Erase {who}, from {count}? This cannot be undone. [y/N] "
        ))?;
    ensure!(is_wanted, "nothing was erased. Answer y, or add --yes.");
    erase_player(store, player, Timestamp::now).await?;
    store.fold_log().await?;
    Ok(say(format!("Erased {who}, from {count}."))?)
}

fn ask(question: &str) -> io::Result<bool> {
    eprint!("{question}");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    if !io::stdin().is_terminal() {
        eprintln!();
    }
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

#[cfg(test)]
#[test]
fn an_id_is_read_however_it_was_copied() {
    for typed in [
        "175928847299117063",
        " 175928847299117063\r",
        "<@175928847299117063>",
        "<@!175928847299117063>",
    ] {
        assert_eq!(user_id(typed), Ok(PlayerId(175_928_847_299_117_063)));
    }
    for typed in ["", "@ada", "0", "-5", "99999999999999999999"] {
        assert!(
            user_id(typed).unwrap_err().contains("Copy User ID"),
            "{typed}"
        );
    }
}
