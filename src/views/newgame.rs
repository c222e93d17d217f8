//! `/newgame`

use super::parts::button::{Button, Control, Tone, button};
use super::parts::text::say;
use crate::game::{Mode, Rules};

button!(NewGame = "new", rules: Rules, private: bool, guide: bool);

pub(super) fn start_button() -> Control {
    let usual = NewGame { rules: Mode::USUAL.rules(), private: false, guide: false };
    usual.labelled(say!("newgame-button"), Tone::Active)
}
