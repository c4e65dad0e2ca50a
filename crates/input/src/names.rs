/// A name without its case, width, accents, spaces and punctuation, for matching what people type.
pub fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    // Combining accents are not alphanumeric, so decomposed text folds the same way.
    for c in name
        .chars()
        .flat_map(char::to_lowercase)
        .filter(|c| c.is_alphanumeric())
    {
        match c {
            'à'..='å' => folded.push('a'),
            'æ' => folded.push_str("ae"),
            'ç' => folded.push('c'),
            'è'..='ë' => folded.push('e'),
            'ì'..='ï' => folded.push('i'),
            'ñ' => folded.push('n'),
            'ò'..='ö' | 'ø' => folded.push('o'),
            'œ' => folded.push_str("oe"),
            'ù'..='ü' => folded.push('u'),
            'ý' | 'ÿ' => folded.push('y'),
            // The full-width forms that East Asian keyboards type.
            'ａ'..='ｚ' | '０'..='９' => folded.extend(char::from_u32(u32::from(c) - 0xFEE0)),
            _ => folded.push(c),
        }
    }
    folded
}

/// The first of `known` that the fewest typing slips separate from `name`.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(name).chars().take(64).collect();
    known.into_iter().min_by_key(|candidate| {
        let candidate = fold(candidate);
        let slips = strsim::osa_distance(&typed, &candidate);
        // An abbreviation is as good a clue as one slip, however much it leaves out.
        let abbreviated = typed.len() > 2 && candidate.starts_with(&typed);
        if abbreviated { slips.min(1) } else { slips }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_how_a_name_is_typed() {
        assert_eq!(fold(" Fusil à pompe"), fold("FUSIL_A\u{300}-POMPE"));
        assert_eq!(fold("Cœurs"), "coeurs");
    }

    #[test]
    fn slips_and_abbreviations_find_their_name() {
        let known = ["life", "strength", "absolute_shield", "tp"];
        assert_eq!(nearest("strenght", known), Some("strength"));
        assert_eq!(nearest("abs", known), Some("absolute_shield"));
    }
}
