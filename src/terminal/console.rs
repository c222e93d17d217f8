//! Reading and writing lines: with editing and colour on a terminal, and plainly when piped.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::Result;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

/// The rest of a piped line is skipped. What is kept is already too long to be a code or a name.
const LONGEST_LINE: u64 = 4096;

pub(super) struct Console {
    editor: Option<DefaultEditor>,
}

pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

impl Console {
    pub(super) fn new() -> Result<Self> {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        Ok(Self {
            editor: is_interactive()
                .then(|| DefaultEditor::with_config(config))
                .transpose()?,
        })
    }

    /// `None` at the end of input.
    pub(super) fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        if let Some(editor) = &mut self.editor {
            return match editor.readline(prompt) {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some('\u{fffd}'.into()))
                }
                line => Ok(Some(line?)),
            };
        }
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        if input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?
            == LONGEST_LINE as usize
            && !line.ends_with(b"\n")
        {
            input.skip_until(b'\n')?;
        }
        Ok((!line.is_empty()).then(|| encoding_rs::UTF_8.decode(&line).0.into()))
    }

    /// The same, unseen by whoever shares the screen.
    pub(super) fn read_hidden(&mut self, prompt: &str) -> Result<Option<String>> {
        if self.editor.is_some() {
            Ok(rpassword::prompt_password(prompt).ok())
        } else {
            self.read(prompt)
        }
    }

    pub(super) fn say(&mut self, text: &str) -> Result<()> {
        // Piped text is for a program, which wants whole lines.
        let columns = self
            .editor
            .as_mut()
            .and_then(DefaultEditor::dimensions)
            .map(|(columns, _)| usize::from(columns));
        let wrapped = columns
            .filter(|&columns| columns > 0)
            .map(|columns| wrapped(text, columns));
        Ok(writeln!(
            anstream::stdout(),
            "{}",
            wrapped.as_deref().unwrap_or(text)
        )?)
    }
}

/// Breaks between words, or clauses in the scripts without spaces. Unicode's own rules would split
/// `/guess` in two.
fn wrapped(text: &str, columns: usize) -> String {
    let words = WordSeparator::Custom(|line| {
        Box::new(
            line.split_inclusive([' ', '、', '。', '，', '；'])
                .map(Word::from),
        )
    });
    textwrap::fill(text, Options::new(columns).word_separator(words))
}

#[cfg(test)]
#[test]
fn wide_text_wraps_after_a_clause() {
    assert_eq!(
        wrapped("1 数字を当てて、送ります。 Try /guess", 18),
        "1 数字を当てて、\n送ります。 Try\n/guess"
    );
}
