//! A group as GitHub's Markdown.

use yut_core::Lang;

use super::{Entry, Group};
use crate::messages::*;

impl Group {
    pub fn markdown(&self) -> String {
        let lang = self.lang;
        let mut text = format!("**{}**\n\n", self.totals());
        let headings = [
            lang.column_program(),
            lang.column_verdict(),
            lang.column_failed(),
            lang.column_game(),
            lang.row_expected(),
            lang.row_printed(),
            lang.column_finding(),
        ];
        text +=
            &format!("| {} |\n| --- | --- | --: | --- | --: | --: | --- |\n", headings.join(" | "));
        for entry in &self.entries {
            text += &format!("| {} |\n", row(entry, lang).join(" | "));
        }

        let commonest = self.commonest();
        if !commonest.is_empty() {
            text += &format!("\n**{}**\n\n", lang.commonest());
            for (kind, count) in commonest {
                text += &format!("- {count} × {}\n", plain(kind));
            }
        }
        for entry in self.entries.iter().filter(|entry| !entry.fix.is_empty()) {
            let (name, change) = (code(&entry.program), entry.fix.join("\n"));
            let fence = "`".repeat(3 + most_backticks(&change));
            text += &format!("\n{}\n\n{fence}diff\n{change}\n{fence}\n", lang.fix_of(name));
        }
        if !self.skipped.is_empty() {
            text += &format!("\n{}\n\n", lang.skipped_files());
            text.extend(self.skipped.iter().map(|name| format!("- {}\n", code(name))));
        }
        text
    }
}

fn row(entry: &Entry, lang: Lang) -> [String; 7] {
    let [dice, expected, printed] = match &entry.example {
        Some(it) => [code(&it.dice.to_string()), it.expected.to_string(), code(&it.printed)],
        None => Default::default(),
    };
    let (program, cause) = (code(&entry.program), plain(&entry.remarks(lang)));
    [program, entry.verdict_text(lang), entry.failed(), dice, expected, printed, cause]
        .map(|cell| cell.replace('|', r"\|"))
}

/// A code span, in which nothing is markup, a link or a mention.
fn code(text: &str) -> String {
    let longest_run = most_backticks(text);
    let (fence, space) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    format!("{fence}{space}{text}{space}{fence}")
}

/// In a row.
fn most_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// Sentences on one line. A word that could be taken for anything else becomes a code span.
fn plain(text: &str) -> String {
    let word = |word: &str| {
        let inside = word.trim_end_matches(['.', ',', ':', ';', '?']);
        let is_safe = inside.chars().all(|c| !c.is_ascii_punctuation() || "-(),'\"".contains(c));
        if is_safe { word.to_string() } else { code(inside) + &word[inside.len()..] }
    };
    Vec::from_iter(text.split_whitespace().map(word)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_stop_stays_outside_the_code_before_it() {
        assert_eq!(plain("It has no pch.h. Remove it."), "It has no `pch.h`. Remove it.");
    }
}
