//! Faults that a restart would not mend.

use std::fmt::Display;
use std::path::Path;

use crate::paths::nearest_existing;

/// Ends the process with exit code 78. Its text says what the owner can do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Fatal(pub(crate) String);

impl Fatal {
    pub(crate) fn wrong_token() -> Self {
        Self(
            "Discord refused the token. At https://discord.com/developers/applications, open your \
             application, press Reset Token under Bot, and give the new one to `bullpen setup`, or \
             put it in DISCORD_TOKEN."
                .into(),
        )
    }
}

/// For a TLS error about a certificate's dates, which a host whose clock is not yet set finds in
/// every certificate.
pub(crate) fn clock_advice(error: &str) -> Option<String> {
    let phrases = [
        "not valid yet",
        "NotValidYet",
        "certificate expired",
        "Expired",
    ];
    let now = jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M");
    let advice = format!(
        "This host's clock says {now} UTC. If that is wrong, set it, and turn on its time service. \
         If it is right, the certificate needs renewing."
    );
    phrases
        .iter()
        .any(|phrase| error.contains(phrase))
        .then_some(advice)
}

/// Whether this user could write at `path`, found without writing anything.
pub(crate) fn check_writable(path: &Path) -> Result<(), Fatal> {
    let existing = &nearest_existing(path);
    #[cfg(unix)]
    let allowed = rustix::fs::access(existing, rustix::fs::Access::WRITE_OK);
    #[cfg(not(unix))]
    let allowed = existing.metadata().map(drop);
    allowed.map_err(|error| unwritable(existing, &error))
}

/// Whether this user could make files in this folder, once it exists.
pub(crate) fn check_folder(path: &Path) -> Result<(), Fatal> {
    match path.ancestors().find(|ancestor| ancestor.is_file()) {
        Some(file) => Err(Fatal(format!(
            "{} is a file, where a folder is needed.",
            file.display()
        ))),
        None => check_writable(path),
    }
}

pub(crate) fn unwritable(path: &Path, cause: &dyn Display) -> Fatal {
    let path = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
    #[cfg(unix)]
    let (who, remedy) = {
        use rustix::io::Errno;
        let user = rustix::process::geteuid().as_raw();
        let group = rustix::process::getegid().as_raw();
        let remedy = match rustix::fs::access(nearest_existing(&path), rustix::fs::Access::WRITE_OK)
        {
            Err(Errno::ROFS) => {
                "It is mounted read-only. Mount it writable (under Docker, without `:ro`), or \
                 choose a folder that is."
                    .into()
            }
            Err(Errno::ACCESS) if user != 0 => format!(
                "Give it to that user (`chown -R {user}:{group}` on the folder, on the host if it \
                 is a bind mount), or use a named Docker volume."
            ),
            _ => {
                "Check that the disk has room, and that this user may change the folder and every \
                 file in it."
                    .into()
            }
        };
        (format!("user id {user}"), remedy)
    };
    #[cfg(not(unix))]
    let who = "this user";
    #[cfg(not(unix))]
    let remedy = "Allow this user to change it, or choose another folder.";
    Fatal(format!(
        "{who} cannot write to {}: {cause}. {remedy}",
        path.display()
    ))
}
