//! A PostgreSQL URL in libpq's forms, with a default that sends no password to a stranger.

use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;

use reqwest::Url;
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use crate::paths::with_home;

/// What sqlx reads, besides the modes and files below and `options[…]`.
const PLAIN: [&str; 9] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
    "statement-cache-capacity",
];
const MODES: [&str; 2] = ["sslmode", "ssl-mode"];
const AUTHORITIES: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
const CLIENT_FILES: [&str; 4] = ["sslcert", "ssl-cert", "sslkey", "ssl-key"];

/// What libpq 18 reads and sqlx does not.
const ONLY_LIBPQ: [&str; 40] = [
    "channel_binding",
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "gssdelegation",
    "gssencmode",
    "gsslib",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "krbsrvname",
    "load_balance_hosts",
    "max_protocol_version",
    "min_protocol_version",
    "oauth_client_id",
    "oauth_client_secret",
    "oauth_issuer",
    "oauth_scope",
    "passfile",
    "replication",
    "require_auth",
    "requirepeer",
    "requiressl",
    "scram_client_key",
    "scram_server_key",
    "service",
    "ssl",
    "ssl_max_protocol_version",
    "ssl_min_protocol_version",
    "sslcertmode",
    "sslcompression",
    "sslcrl",
    "sslcrldir",
    "sslkeylogfile",
    "sslnegotiation",
    "sslpassword",
    "sslsni",
    "target_session_attrs",
    "tcp_user_timeout",
];

#[derive(Clone)]
pub(crate) struct PostgresUrl {
    pub(super) options: PgConnectOptions,
    /// The parameters that mean something to libpq, and nothing here.
    pub(crate) ignored: Vec<&'static str>,
}

/// Never holds a value from the URL, which may be part of a password.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadUrl {
    #[error(
        "it is not a valid URL; in a password, write # as %23, / as %2F, ? as %3F and @ as %40"
    )]
    Shape,
    #[error(
        "it names several hosts, and Bullpen takes one. Give a name or a proxy that leads to the \
         primary"
    )]
    SeveralHosts,
    #[error("`{0}` is not a parameter of PostgreSQL. Correct it, or take it out")]
    Unknown(String),
    #[error("its sslmode must be verify-full, verify-ca, require, prefer, allow or disable")]
    Mode,
    #[error("its port, hostaddr or statement-cache-capacity is not of the right form")]
    Value,
    #[error("the file in its {0} cannot be read: {1}")]
    File(String, std::io::ErrorKind),
}

impl FromStr for PostgresUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let mut url = parse(text)?;
        let given: Vec<_> = url.query_pairs().into_owned().collect();
        url.set_query(None);

        let mut mode = variable("PGSSLMODE")
            .map(|mode| mode.parse().map_err(|_| BadUrl::Mode))
            .transpose()?;
        let mut has_authority = variable("PGSSLROOTCERT").is_some();
        let mut wants_public_authority = false;
        let mut address = variable("PGHOSTADDR");
        let mut ignored = Vec::new();
        for (name, mut value) in given {
            match name.as_str() {
                "host" | "hostaddr" | "port" if value.contains(',') => {
                    return Err(BadUrl::SeveralHosts);
                }
                "hostaddr" => address = Some(value.clone()),
                name if MODES.contains(&name) => {
                    mode = Some(value.parse().map_err(|_| BadUrl::Mode)?)
                }
                // libpq's word for the public authorities.
                "sslrootcert" if value == "system" => {
                    wants_public_authority = true;
                    continue;
                }
                name if AUTHORITIES.contains(&name) || CLIENT_FILES.contains(&name) => {
                    has_authority |= AUTHORITIES.contains(&name);
                    value = readable_file(name, &value)?;
                }
                name if PLAIN.contains(&name) || name.starts_with("options[") => {}
                name => {
                    let known = ONLY_LIBPQ.into_iter().find(|&known| known == name);
                    ignored.push(known.ok_or_else(|| BadUrl::Unknown(name.into()))?);
                }
            }
            url.query_pairs_mut().append_pair(&name, &value);
        }

        let options = PgConnectOptions::from_url(&url).map_err(|_| BadUrl::Value)?;
        let is_nearby = is_nearby(address.as_deref().unwrap_or(options.get_host()));
        let mode = match mode {
            // A socket has no TLS, and libpq asks for none there.
            _ if socket(&options).is_some() => PgSslMode::Disable,
            _ if wants_public_authority => PgSslMode::VerifyFull,
            Some(PgSslMode::Require) if has_authority => PgSslMode::VerifyCa,
            Some(chosen) => chosen,
            None if is_nearby && !has_authority => PgSslMode::Prefer,
            None => PgSslMode::VerifyFull,
        };
        // A stock PgBouncer refuses a client that asks for `extra_float_digits`, and no float is
        // stored.
        let options = options
            .ssl_mode(mode)
            .extra_float_digits(None)
            .disable_statement_logging();
        Ok(Self { options, ignored })
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// libpq allows a list of hosts, or a user or port with no host. A URL of the web has neither.
fn parse(text: &str) -> Result<Url, BadUrl> {
    let (_, rest) = text.split_once("://").ok_or(BadUrl::Shape)?;
    let (authority, tail) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let (user, host) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    if has_spilled_password(tail) {
        return Err(BadUrl::Shape);
    }
    if host.contains(',') {
        return Err(BadUrl::SeveralHosts);
    }
    let has_host = !host.is_empty() && !host.starts_with(':');
    let stand_in = if has_host { "" } else { "localhost" };
    let mut url = Url::parse(&format!("postgres://{user}{stand_in}{host}{tail}"))
        .map_err(|_| BadUrl::Shape)?;
    if url.fragment().is_some() {
        return Err(BadUrl::Shape);
    }
    if !has_host && !url.query_pairs().any(|(name, _)| name == "host") {
        url.query_pairs_mut()
            .append_pair("host", PgConnectOptions::new_without_pgpass().get_host());
    }
    Ok(url)
}

/// An unescaped password can spill past the host, from where it would be shown.
fn has_spilled_password(tail: &str) -> bool {
    let (path, query) = tail.split_once('?').unwrap_or((tail, ""));
    let is_spilled = |parameter: &str| match parameter.split_once('=') {
        Some((name, _)) => {
            parameter.contains('@') && !PLAIN.contains(&name) && !name.starts_with("ssl")
        }
        None => !parameter.is_empty(),
    };
    path.contains('@') || query.split('&').any(is_spilled)
}

/// sqlx would report a missing file as a server that is out of reach.
fn readable_file(name: &str, value: &str) -> Result<String, BadUrl> {
    if value.starts_with("-----BEGIN") {
        return Ok(value.into());
    }
    let path = with_home(value);
    std::fs::File::open(&path).map_err(|error| BadUrl::File(name.into(), error.kind()))?;
    Ok(path.to_string_lossy().into())
}

/// This machine, or a neighbour such as a service in Compose, which no public authority could vouch
/// for.
fn is_nearby(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback(),
        // Resolvers read a bare number as an address.
        Err(_) => !host.contains('.') && !host.starts_with("0x") && host.parse::<u64>().is_err(),
    }
}

fn socket(options: &PgConnectOptions) -> Option<PathBuf> {
    let host = options.get_host();
    options
        .get_socket()
        .cloned()
        .or_else(|| host.starts_with('/').then(|| host.into()))
}

/// Safe to log.
impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let port = self.options.get_port();
        let database = self.options.get_database().unwrap_or_default();
        match socket(&self.options) {
            Some(folder) => write!(f, "postgres://:{port}/{database}?host={}", folder.display()),
            None => write!(
                f,
                "postgres://{}:{port}/{database}",
                self.options.get_host()
            ),
        }
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rest: &str) -> Result<PostgresUrl, BadUrl> {
        format!("postgres://{rest}").parse()
    }

    #[test]
    fn a_server_is_verified_unless_it_is_nearby_or_the_url_says_otherwise() {
        for (rest, mode) in [
            ("db.example.com/b", "VerifyFull"),
            ("db.internal/b", "VerifyFull"),
            ("10.0.0.5/b", "VerifyFull"),
            ("167772165/b", "VerifyFull"),
            ("[2001:db8::1]/b", "VerifyFull"),
            ("localhost/b?host=db.example.com", "VerifyFull"),
            ("localhost/b?hostaddr=10.0.0.5", "VerifyFull"),
            ("postgres/b?sslrootcert=Cargo.toml", "VerifyFull"),
            (
                "postgres/b?sslrootcert=system&sslmode=require",
                "VerifyFull",
            ),
            ("localhost/b", "Prefer"),
            ("127.0.0.2/b", "Prefer"),
            ("[::1]:5433/b", "Prefer"),
            ("postgres/b", "Prefer"),
            ("/b?host=/run/postgresql&sslmode=require", "Disable"),
            ("db.example.com/b?sslmode=disable", "Disable"),
            ("db.example.com/b?sslmode=require", "Require"),
            (
                "db.example.com/b?sslmode=require&sslrootcert=Cargo.toml",
                "VerifyCa",
            ),
        ] {
            assert_eq!(
                format!("{:?}", read(rest).unwrap().options.get_ssl_mode()),
                mode,
                "{rest}"
            );
        }
    }

    #[test]
    fn each_of_libpqs_forms_for_a_socket_is_read() {
        for rest in [
            "me:hunter2@%2Frun%2Fpg:5433/games",
            "me:hunter2@:5433/games?host=/run/pg",
            "me:hunter2@/games?host=%2Frun%2Fpg&port=5433",
            "/games?host=/run/pg&port=5433&user=me&password=hunter2",
            "?dbname=games&host=/run/pg&port=5433&user=me",
        ] {
            let url = read(rest).unwrap();
            assert_eq!(
                format!("{url:?}"),
                "postgres://:5433/games?host=/run/pg",
                "{rest}"
            );
            assert_eq!(url.options.get_username(), "me");
        }
    }

    #[test]
    fn what_is_wrong_is_named_and_no_password_is() {
        for (rest, fault) in [
            ("db/b?sslmod=verify-full", BadUrl::Unknown("sslmod".into())),
            ("db/b?sslmode=verify_full", BadUrl::Mode),
            ("db/b?port=many", BadUrl::Value),
            (
                "db/b?sslrootcert=/no/such.pem",
                BadUrl::File("sslrootcert".into(), std::io::ErrorKind::NotFound),
            ),
            ("me:a,b@one:5432,two:5432/b", BadUrl::SeveralHosts),
            ("/b?host=one,two", BadUrl::SeveralHosts),
            ("me:12?hunter=2@db/b", BadUrl::Shape),
            ("me:12/hunter2@db/b", BadUrl::Shape),
            ("me:12#hunter2@db/b", BadUrl::Shape),
            ("db/b?password=my&hunter2", BadUrl::Shape),
        ] {
            assert_eq!(read(rest).unwrap_err(), fault, "{rest}");
        }
        let url = read("db/b?connect_timeout=5&user=me@corp&channel_binding=require").unwrap();
        assert_eq!(url.ignored, ["connect_timeout", "channel_binding"]);
    }
}
