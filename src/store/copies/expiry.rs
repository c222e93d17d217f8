//! Deleting the bot's own copies once they are old, since they hold players who have since deleted
//! their data.

use std::fs;
use std::io;

use jiff::{SignedDuration, Timestamp};

use super::storage::{COMPANIONS, Occasion, OwnCopy, Storage};
use crate::paths::beside;

const DAY: SignedDuration = SignedDuration::from_hours(24);
const DAYS_FOR_DAILY: i32 = 7;
const DAYS_FOR_OTHERS: i32 = 30;
/// The start of 2025, before any Bullpen. A host that boots without a clock says 1970.
const EARLIEST: Timestamp = Timestamp::constant(1_735_689_600, 0);

impl Storage {
    /// `now` must be a time that is sure, and `verified` when a copy that has just been verified
    /// was made.
    pub(crate) fn expire_copies(&self, verified: Timestamp, now: Timestamp) -> io::Result<()> {
        for copy in self.own_copies() {
            let age = now.duration_since(copy.made);
            let is_misdated = age < -DAY || copy.made < EARLIEST;
            let is_expired = match copy.occasion {
                None => age.abs() >= DAY * DAYS_FOR_DAILY && copy.made != verified,
                Some(occasion) if is_misdated && copy.is_whole => {
                    self.redate(&copy, occasion, now)?;
                    false
                }
                Some(_) => {
                    age.abs() >= DAY * DAYS_FOR_OTHERS && (copy.made < verified || is_misdated)
                }
            };
            // A log has gone already if its copy was given another date.
            if is_expired && copy.path.exists() {
                fs::remove_file(&copy.path)?;
                tracing::info!("deleted {}, which has had its time", copy.path.display());
            }
        }
        Ok(())
    }

    /// A copy that a wrong clock named is of unknown age, so its time begins now.
    fn redate(&self, copy: &OwnCopy, occasion: Occasion, now: Timestamp) -> io::Result<()> {
        let mut made = now;
        while copy
            .path
            .with_file_name(self.copy_name(occasion, made))
            .exists()
        {
            made += SignedDuration::from_micros(1);
        }
        let renamed = copy.path.with_file_name(self.copy_name(occasion, made));
        for suffix in [""]
            .into_iter()
            .chain(COMPANIONS)
            .filter(|suffix| beside(&copy.path, suffix).exists())
        {
            fs::rename(beside(&copy.path, suffix), beside(&renamed, suffix))?;
        }
        tracing::info!(
            "{} was dated by a wrong clock, and is now {}",
            copy.path.display(),
            renamed.display()
        );
        Ok(())
    }
}
