//! The bot's token as people paste it, and the advice for when there is none.

use std::path::Path;

use secrecy::SecretString;

use super::env_file::unquoted;
use crate::fault::Fatal;

pub(super) const WHERE_IT_IS: &str = "To get a token, make or open an application at \
    https://discord.com/developers/applications, and under Bot press Reset Token.";

pub(super) fn how_to_set() -> String {
    let misnamed = match Path::new(".env.txt").exists() {
        true => "There is a .env.txt in this folder. If the token is in it, rename it to .env.\n",
        false => "",
    };
    format!(
        "{misnamed}To run the Discord bot, run `bullpen setup` and paste its token. \
         Under Docker, that is `docker compose run --rm bullpen setup`.\n{WHERE_IT_IS}"
    )
}

/// Strips quotes, spaces, the variable's name and a `Bot ` prefix. The error names `source`, and
/// never repeats the text.
pub(super) fn read(source: &str, text: &str) -> Result<SecretString, Fatal> {
    let token = unquoted(unquoted(text).trim_start_matches("DISCORD_TOKEN="));
    let token = token
        .split_at_checked(4)
        .filter(|(prefix, _)| prefix.eq_ignore_ascii_case("Bot "))
        .map_or(token, |(_, rest)| unquoted(rest));
    let is_part = |part: &str| {
        !part.is_empty()
            && part
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_=".contains(c))
    };
    if token.split('.').count() != 3 || !token.split('.').all(is_part) {
        return Err(Fatal(format!(
            "{source} does not hold a bot token, which is three parts joined by dots. \
             A placeholder, a client secret or a public key will not do.\n{WHERE_IT_IS}"
        )));
    }
    Ok(token.into())
}
