//! `/newgame`

use super::parts::button::{Button, Control, Tone, button};
use super::parts::text::say;
use crate::game::{Mode, Rules};

button!(NewGame = "new", mode: Mode, length: u8, private: bool, guide: bool);

pub(super) fn start_button() -> Control {
    let usual = NewGame { mode: Mode::default(), length: Rules::STANDARD_LENGTH, private: false, guide: false };
    usual.labelled(say!("newgame-button"), Tone::Active)
}
