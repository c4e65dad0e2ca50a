/// Where the game publishes a leek, given its id or the address of its page.
pub fn public_reply_address(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let id = match typed.split_once("leekwars.com/") {
        Some((_, path)) => {
            let rest = path
                .strip_prefix("leek/")
                .or(path.strip_prefix("api/leek/get/"))?;
            rest.split(['/', '?', '#']).next()?
        }
        None => typed,
    };
    Some(format!(
        "https://leekwars.com/api/leek/get/{}",
        id.parse::<u32>().ok()?
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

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
