//! `/team`

use super::parts::button::button;
use crate::game::Mode;

button!(NewTeam = "team", mode: Mode);
