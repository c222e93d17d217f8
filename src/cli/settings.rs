//! The variables, each read and judged in one place.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;

use reqwest::{Certificate, Url};
use rustls::RootCertStore;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use secrecy::SecretString;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;

use super::env_file::{self, unquoted};
use super::token;
use crate::discord::{Api, DISCORD, Shards};
use crate::fault::Fatal;
use crate::paths::with_home;
use crate::service::Settings;
use crate::store::{BackupDir, DEFAULT_FILE, Location, Storage};

const OWN_NAMES: [&str; 14] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DISCORD_API_URL",
    "DATABASE_URL",
    "DATABASE_URL_FILE",
    "BACKUP_DIR",
    "HTTP_ADDR",
    "RATE_LIMIT",
    "SHARDS",
    "RUST_LOG",
    "LOG_FORMAT",
    "SSL_CERT_FILE",
    "PORT",
    "NO_COLOR",
];

/// Either names the database.
const DATABASE: [&str; 2] = ["DATABASE_URL", "DATABASE_URL_FILE"];

type Result<T> = std::result::Result<T, Fatal>;

/// The environment, laid over `.env`.
pub(super) struct Variables(HashMap<String, String>);

impl Variables {
    pub(super) fn load() -> Result<Self> {
        let mut variables = env_file::parse(&env_file::text()?)?;
        let real = std::env::vars_os().map(|(name, value)| {
            (
                name.to_string_lossy().into(),
                value.to_string_lossy().into(),
            )
        });
        let real: HashMap<String, String> = real
            .filter(|(_, value): &(_, String)| !unquoted(value).is_empty())
            .collect();
        // The two are one setting, so a real one of either hides the file's.
        if real.contains_key("DISCORD_TOKEN_FILE") {
            variables.remove("DISCORD_TOKEN");
        }
        variables.extend(real);
        Ok(Self(variables))
    }

    pub(super) fn settings(&self) -> Result<Settings> {
        Ok(Settings {
            api: self.api()?,
            storage: self.storage()?,
            http_addr: self.http_addr()?,
            // Hosts set it for programs of every kind, so it stops nothing.
            port: self
                .port()
                .inspect_err(|fault| tracing::warn!("{fault}"))
                .unwrap_or_default(),
            shards: self.shards()?,
            rate_limit: self.rate_limit()?,
        })
    }

    pub(super) fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN")
            .or(self.get("DISCORD_TOKEN_FILE"))
            .is_some()
    }

    pub(super) fn token(&self) -> Result<SecretString> {
        let (source, text) = match (self.get("DISCORD_TOKEN"), self.get("DISCORD_TOKEN_FILE")) {
            (Some(token), _) => ("DISCORD_TOKEN", token.to_owned()),
            // The path is left out, in case it is the token under the wrong name.
            (None, Some(path)) => match env_file::read(&with_home(path)) {
                Ok(text) => ("the file in DISCORD_TOKEN_FILE", text),
                Err(error) => {
                    return Err(Fatal(format!(
                        "the file in DISCORD_TOKEN_FILE cannot be read: {error}."
                    )));
                }
            },
            (None, None) => {
                return Err(Fatal(format!(
                    "DISCORD_TOKEN is not set.\n{}",
                    token::how_to_set()
                )));
            }
        };
        token::read(source, &text)
    }

    pub(super) fn api(&self) -> Result<Api> {
        self.api_with(self.token()?)
    }

    pub(super) fn api_with(&self, token: SecretString) -> Result<Api> {
        let has_proxy = ["HTTPS_PROXY", "https_proxy"]
            .iter()
            .any(|name| self.get(name).is_some());
        Ok(Api {
            token,
            url: self.api_url()?,
            authorities: self.authorities(),
            has_proxy,
        })
    }

    /// Other programs share this variable, so a file that is unusable must not stop a bot that does
    /// not need it.
    fn authorities(&self) -> Vec<Certificate> {
        self.read_authorities()
            .inspect_err(|fault| tracing::warn!("{fault}"))
            .unwrap_or_default()
    }

    pub(super) fn read_authorities(&self) -> Result<Vec<Certificate>> {
        let read = |path: &str| {
            let pem = fs::read(with_home(path)).map_err(|error| error.to_string())?;
            let is_whole = |der: &CertificateDer| RootCertStore::empty().add(der.clone()).is_ok();
            let whole = CertificateDer::pem_slice_iter(&pem)
                .flatten()
                .filter(is_whole);
            let certificates: Vec<_> = whole.flat_map(|der| Certificate::from_der(&der)).collect();
            if certificates.is_empty() {
                Err("it holds no whole certificate in PEM form".to_owned())
            } else {
                Ok(certificates)
            }
        };
        Ok(self.parsed("SSL_CERT_FILE", read)?.unwrap_or_default())
    }

    fn api_url(&self) -> Result<String> {
        let url = self.parsed("DISCORD_API_URL", |text| {
            let is_plain = |url: &Url| {
                matches!(url.scheme(), "http" | "https")
                    && url.password().or(url.query()).or(url.fragment()).is_none()
            };
            Url::parse(text)
                .ok()
                .filter(is_plain)
                .ok_or("it must look like https://discord.com, with no password")
        })?;
        // serenity adds the API's path itself.
        let base = url
            .as_ref()
            .map_or(DISCORD, Url::as_str)
            .trim_end_matches('/');
        Ok(base
            .trim_end_matches("/v10")
            .trim_end_matches("/api")
            .into())
    }

    pub(super) fn storage(&self) -> Result<Storage> {
        Ok(Storage::new(self.database()?, self.backup_dir()?))
    }

    pub(super) fn names_database(&self) -> bool {
        DATABASE.iter().any(|name| self.get(name).is_some())
    }

    pub(super) fn database(&self) -> Result<Location> {
        let in_file = |path: &str| {
            let text = env_file::read(&with_home(path))
                .map_err(|error| format!("its file cannot be read: {error}"))?;
            let url = unquoted(unquoted(&text).trim_start_matches("DATABASE_URL="));
            url.parse()
                .map_err(|cause| format!("its file holds no usable URL: {cause}"))
        };
        self.refuse_near_miss_of(&DATABASE)?;
        if DATABASE.iter().all(|name| self.get(name).is_some()) {
            return Err(Fatal(
                "both DATABASE_URL and DATABASE_URL_FILE are set. Remove one.".into(),
            ));
        }
        let named = self
            .parsed("DATABASE_URL", str::parse)?
            .or(self.parsed("DATABASE_URL_FILE", in_file)?);
        Ok(named.unwrap_or(Location::File(DEFAULT_FILE.into())))
    }

    fn backup_dir(&self) -> Result<BackupDir> {
        self.refuse_near_miss_of(&["BACKUP_DIR"])?;
        Ok(match self.get("BACKUP_DIR") {
            None => BackupDir::Default,
            Some(word) if word.eq_ignore_ascii_case("off") => BackupDir::Off,
            Some(word) if ["false", "no", "none", "0"].contains(&word.to_lowercase().as_str()) => {
                return Err(Fatal(format!(
                    "BACKUP_DIR is {word}. Write off for no backups, or ./{word} for that folder."
                )));
            }
            Some(folder) => BackupDir::At(with_home(folder)),
        })
    }

    /// Going on with the default would put the games, or their copies, where the owner does not
    /// expect them.
    fn refuse_near_miss_of(&self, names: &[&str]) -> Result<()> {
        match self
            .near_misses()
            .find(|(_, own)| names.contains(own) && self.is_unset_storage(own))
        {
            Some((name, own)) => Err(Fatal(format!(
                "{name} is not a setting. Did you mean {own}? Correct it, or remove it."
            ))),
            None => Ok(()),
        }
    }

    fn is_unset_storage(&self, own: &str) -> bool {
        if DATABASE.contains(&own) {
            !self.names_database()
        } else {
            own == "BACKUP_DIR" && self.get(own).is_none()
        }
    }

    /// Each name that is nearly one of the bot's, and that one.
    fn near_misses(&self) -> impl Iterator<Item = (&str, &'static str)> {
        self.0
            .keys()
            .filter(|name| !OWN_NAMES.contains(&name.as_str()))
            .filter_map(|name| {
                let own = OWN_NAMES
                    .into_iter()
                    .find(|own| is_misspelling(&name.to_uppercase(), own))?;
                Some((name.as_str(), own))
            })
    }

    pub(super) fn http_addr(&self) -> Result<Option<SocketAddr>> {
        let resolve = |text: &str| {
            text.to_socket_addrs()
                .ok()
                .and_then(|found| found.min_by_key(SocketAddr::is_ipv6))
        };
        self.parsed("HTTP_ADDR", |text| {
            resolve(text).ok_or("it must look like 127.0.0.1:8080")
        })
    }

    pub(super) fn port(&self) -> Result<Option<u16>> {
        self.parsed("PORT", |text| {
            text.parse().map_err(|_| "it must be a number up to 65535")
        })
    }

    pub(super) fn allows_colour(&self) -> bool {
        self.get("NO_COLOR").is_none()
    }

    /// Advice on each variable that would not do what it seems to, and yet stops nothing.
    pub(super) fn slips(&self) -> Vec<String> {
        let misspelt = self
            .near_misses()
            .filter(|(_, own)| !self.is_unset_storage(own));
        let misspelt = misspelt.map(|(name, own)| {
            format!("{name} is not a setting, and is ignored. Did you mean {own}?")
        });
        let stranded = self
            .get("BACKUP_DIR")
            .map(Path::new)
            .filter(|dir| dir.starts_with("~") && dir.is_dir());
        let stranded = stranded.map(|dir| {
            let meant = with_home(dir);
            format!(
                "./{} is in a folder named ~. Move its backups to {}, where they expire.",
                dir.display(),
                meant.display()
            )
        });
        misspelt.chain(stranded).collect()
    }

    pub(super) fn shards(&self) -> Result<Option<Shards>> {
        self.parsed("SHARDS", str::parse)
    }

    pub(super) fn rate_limit(&self) -> Result<u32> {
        let limit = self.parsed("RATE_LIMIT", |text| {
            text.parse()
                .map_err(|_| "it must be a whole number, or 0 for no limit")
        });
        Ok(limit?.unwrap_or(120))
    }

    /// A level, or the usual list such as `warn,bullpen=debug`, of which only Bullpen's own level
    /// counts.
    pub(super) fn log_level(&self) -> Result<LevelFilter> {
        let level = self.parsed("RUST_LOG", |text| {
            // A bare word that is no level would pass for a library's name.
            let is_meant = |part: &str| {
                part.contains('=') || part == "bullpen" || part.parse::<LevelFilter>().is_ok()
            };
            let parts: Vec<_> = text
                .split(',')
                .map(str::trim)
                .filter(|part| !part.is_empty())
                .collect();
            let targets = parts
                .join(",")
                .parse::<Targets>()
                .ok()
                .filter(|_| parts.iter().any(|part| is_meant(part)));
            let targets = targets.ok_or("it must be error, warn, info, debug or trace")?;
            let own = targets
                .iter()
                .find_map(|(target, level)| (target == "bullpen").then_some(level));
            Ok::<_, &str>(own.or(targets.default_level()).unwrap_or(LevelFilter::INFO))
        });
        Ok(level?.unwrap_or(LevelFilter::INFO))
    }

    pub(super) fn log_is_json(&self) -> Result<bool> {
        let is_json = self.parsed("LOG_FORMAT", |text| match text.to_lowercase().as_str() {
            "text" => Ok(false),
            "json" => Ok(true),
            _ => Err("it must be text or json"),
        });
        Ok(is_json?.unwrap_or_default())
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(|value| unquoted(value))
            .filter(|value| !value.is_empty())
    }

    /// The error never repeats the value, which may be a secret.
    fn parsed<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        self.get(name)
            .map(parse)
            .transpose()
            .map_err(|cause| Fatal(format!("{name} is not usable: {cause}.")))
    }
}

/// One slip, or a last word spelt out. Anything looser would catch other programs' variables.
fn is_misspelling(name: &str, own: &str) -> bool {
    let is_spelt_out = own.contains('_')
        && name
            .strip_prefix(own)
            .is_some_and(|rest| !rest.contains('_'));
    is_spelt_out || strsim::osa_distance(name, own) <= usize::from(own.len() > 4)
}

#[cfg(test)]
mod tests {
    use secrecy::ExposeSecret;

    use super::*;

    fn with(name: &str, value: &str) -> Variables {
        Variables(
            [
                ("DISCORD_TOKEN".into(), "a.b.c".into()),
                (name.into(), value.into()),
            ]
            .into(),
        )
    }

    #[test]
    fn a_token_loses_its_quotes_spaces_and_prefix() {
        for typed in [
            "a.b.c",
            " a.b.c\r",
            "\"a.b.c\"",
            "Bot a.b.c",
            "'bot  a.b.c'",
            "Bot \"a.b.c\"",
        ] {
            assert_eq!(
                with("DISCORD_TOKEN", typed)
                    .token()
                    .unwrap()
                    .expose_secret(),
                "a.b.c",
                "{typed}"
            );
        }
    }

    #[test]
    fn a_bad_value_is_named_and_not_repeated() {
        for (name, value) in [
            ("DISCORD_TOKEN", "your-hunter2-here"),
            ("DATABASE_URL", "mysql://me:hunter2@host/db"),
            ("DATABASE_URL", "postgres://me:12/hunter2@host/db"),
            ("DISCORD_API_URL", "hunter2"),
            ("DISCORD_API_URL", "httpx://hunter2"),
            ("DISCORD_API_URL", "http://proxy/#hunter2"),
            ("HTTP_ADDR", "hunter2"),
            ("SHARDS", "hunter2"),
            ("RATE_LIMIT", "-hunter2"),
        ] {
            let error = with(name, value).settings().err().unwrap().to_string();
            assert!(
                error.starts_with(name) && !error.contains("hunter2"),
                "{error}"
            );
        }
    }

    #[test]
    fn slips_are_pointed_out_and_other_programs_variables_are_not() {
        let slips = |name, value| with(name, value).slips().concat();
        for (name, own) in [("SHARD", "SHARDS?"), ("port", "PORT?")] {
            assert!(slips(name, "1").ends_with(own), "{name}");
        }
        for name in [
            "DATABASE_SSL",
            "RUST_LOG_STYLE",
            "SORT",
            "PORTAL",
            "SSL_CERT_DIR",
        ] {
            assert_eq!(slips(name, "1"), "");
        }
    }

    #[test]
    fn a_near_miss_of_where_the_data_goes_is_a_fault_until_the_right_name_is_set() {
        for (name, own, value) in [
            ("DATABASE_URI", "DATABASE_URL", "sqlite:a.db"),
            ("database_url", "DATABASE_URL", "sqlite:a.db"),
            ("DATABASE_URI_FILE", "DATABASE_URL", "sqlite:a.db"),
            ("BACKUP_DIRECTORY", "BACKUP_DIR", "off"),
        ] {
            let mut variables = with(name, "x");
            let fault = variables.storage().err().unwrap().to_string();
            assert!(
                fault.starts_with(name) && fault.contains(own) && variables.slips().is_empty(),
                "{fault}"
            );
            variables.0.insert(own.into(), value.into());
            assert!(variables.storage().is_ok() && variables.slips().concat().starts_with(name));
        }
    }

    #[test]
    fn another_word_for_off_is_not_taken_for_a_folder() {
        assert!(
            with("BACKUP_DIR", "False")
                .storage()
                .err()
                .unwrap()
                .to_string()
                .contains("Write off")
        );
    }

    #[test]
    fn the_url_can_be_in_a_file_but_not_in_both() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut variables = with("DATABASE_URL_FILE", file.path().to_str().unwrap());
        for saved in [
            "postgres://me:hunter2@db/games",
            "\u{feff}DATABASE_URL=\"postgres://me:hunter2@db/games\"\r\n",
        ] {
            fs::write(&file, saved).unwrap();
            assert_eq!(
                variables.database().unwrap().to_string(),
                "postgres://db:5432/games"
            );
        }
        fs::write(&file, "hunter2").unwrap();
        let fault = variables.database().unwrap_err().to_string();
        assert!(
            fault.starts_with("DATABASE_URL_FILE") && !fault.contains("hunter2"),
            "{fault}"
        );
        variables
            .0
            .insert("DATABASE_URL".into(), "sqlite:a.db".into());
        assert!(
            variables
                .database()
                .unwrap_err()
                .to_string()
                .starts_with("both")
        );
    }

    #[test]
    fn usual_spellings_are_understood() {
        assert_eq!(
            with("DISCORD_API_URL", "http://proxy:81/api/v10/")
                .api_url()
                .unwrap(),
            "http://proxy:81"
        );
        assert_eq!(with("RATE_LIMIT", "").rate_limit().unwrap(), 120);
        assert_eq!(
            with("RUST_LOG", "warn,bullpen=DEBUG").log_level().unwrap(),
            LevelFilter::DEBUG
        );
        assert_eq!(
            with("RUST_LOG", "serenity=trace").log_level().unwrap(),
            LevelFilter::INFO
        );
    }
}
