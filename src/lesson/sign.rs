//! The words and signs with which an author's comment calls a move right or wrong.

const SIGNS: [(&str, bool); 4] = [("✓", true), ("RIGHT", true), ("✗", false), ("WRONG", false)];

/// Whether a comment starts by calling its move right or wrong, and what else it says.
pub(super) fn split_sign(comment: &str) -> (Option<bool>, &str) {
    let split = |&(sign, is_right): &(&str, bool)| {
        let rest = comment.strip_prefix(sign)?;
        let is_longer_word = sign.is_ascii() && rest.starts_with(|c: char| c.is_ascii_uppercase());
        let is_filler = |c: char| c.is_whitespace() || ".:!,。：！，".contains(c);
        (!is_longer_word).then(|| (Some(is_right), rest.trim_start_matches(is_filler)))
    };
    SIGNS.iter().find_map(split).unwrap_or((None, comment))
}

/// With ✓ or ✗ in place of the word, which is English in every language.
pub fn shown(comment: &str) -> String {
    match split_sign(comment) {
        (None, _) => comment.into(),
        (Some(is_right), rest) => {
            format!("{} {rest}", if is_right { '✓' } else { '✗' }).trim().into()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_become_signs_and_other_words_stay() {
        let comments = ["RIGHT: Both ends", "WRONG", "✓好", "RIGHT好", "RIGHTLY so", "All RIGHT"];
        let expected = ["✓ Both ends", "✗", "✓ 好", "✓ 好", "RIGHTLY so", "All RIGHT"];
        assert_eq!(comments.map(shown), expected);
    }
}
