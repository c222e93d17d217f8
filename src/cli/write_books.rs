//! `bullpen write-books`: makes the solver's books afresh, for developers.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::ValueEnum;

use super::searching::{mode_parser, search_progress};
use crate::game::Mode;
use crate::solver::{Book, Variant, write_book};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write them; the build reads src/solver/books
    folder: PathBuf,
    /// Only this mode's
    #[arg(long, value_parser = mode_parser())]
    mode: Option<Mode>,
    /// Only this kind
    #[arg(long, value_enum)]
    book: Option<Book>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    ensure!(
        args.folder.is_dir(),
        "{} is not a folder",
        args.folder.display()
    );
    let bar = search_progress()?;
    let modes = Mode::all().filter(|&mode| args.mode.is_none_or(|only| only == mode));
    let variants = modes.flat_map(|mode| {
        let rules = mode.rules();
        [false, true].map(|is_hard| Variant { rules, is_hard })
    });
    for variant in variants {
        for &book in Book::value_variants() {
            if book.suits(variant) && args.book.is_none_or(|only| only == book) {
                let path = args.folder.join(book.file_name(variant));
                let bytes = write_book(book, variant, &|| bar.inc(1));
                fs::write(&path, bytes)
                    .with_context(|| format!("could not write {}", path.display()))?;
                bar.println(format!("Wrote {}", path.display()));
            }
        }
    }
    Ok(())
}
