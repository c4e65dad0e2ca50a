/// Where the game publishes a leek, given its id or the address of its page.
pub fn public_reply_address(typed: &str) -> Option<String> {
    reply_address(typed, "leek", &["leek"])
}

/// The same for a fight.
pub fn public_fight_address(typed: &str) -> Option<String> {
    reply_address(typed, "fight", &["fight", "report"])
}

fn reply_address(typed: &str, kind: &str, pages: &[&str]) -> Option<String> {
    let typed = typed.trim();
    let route = format!("api/{kind}/get");
    let id = match typed.split_once("leekwars.com/") {
        Some((_, path)) => {
            let mut known = pages.iter().copied().chain([route.as_str()]);
            let rest = known.find_map(|page| path.strip_prefix(page)?.strip_prefix('/'))?;
            rest.split(['/', '?', '#']).next()?
        }
        None => typed,
    };
    Some(format!(
        "https://leekwars.com/{route}/{}",
        id.parse::<u32>().ok()?
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fight_has_two_pages() {
        let reply = Some("https://leekwars.com/api/fight/get/7".to_owned());
        for typed in [
            "7",
            "leekwars.com/fight/7",
            "https://leekwars.com/report/7#logs",
        ] {
            assert_eq!(public_fight_address(typed), reply);
        }
        assert_eq!(public_fight_address("leekwars.com/leek/7"), None);
    }

    #[test]
    fn an_id_or_a_leeks_page_gives_its_reply() {
        let reply = Some("https://leekwars.com/api/leek/get/42".to_owned());
        for typed in [
            " 42\n",
            "https://leekwars.com/leek/42",
            "leekwars.com/leek/42/history?x=1",
        ] {
            assert_eq!(public_reply_address(typed), reply);
        }
        for typed in ["https://leekwars.com/farmer/42", "javascript:42", "{}"] {
            assert_eq!(public_reply_address(typed), None);
        }
    }
}
