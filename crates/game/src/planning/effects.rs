//! What an item used before the scenario starts has left on a leek.

use crate::{Aimed, Fight, GameData, Item, Leek, LineSummary, Ongoing, Scenario, Side, Span};

/// An effect at its average roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Valued {
    /// The effect, as of a use on its caster's last turn.
    pub ongoing: Ongoing,
    /// The amounts that it could have had, from the lowest plain roll to the highest critical.
    pub range: Span,
}

/// The lasting effects that an item leaves on `bearer`, from the stats of the leek that would have
/// used it: the enemy if its use leaves any there, and otherwise the bearer itself.
pub fn effects_of(item: &Item, bearer: Side, leeks: &Scenario) -> Vec<Valued> {
    let from_enemy = left_by(bearer.other(), item, bearer, leeks);
    if from_enemy.is_empty() {
        left_by(bearer, item, bearer, leeks)
    } else {
        from_enemy
    }
}

/// The weapons of a leek whose passive effect a duel can set off.
pub fn passive_weapons<'a>(leek: &Leek, data: &'a GameData) -> Vec<&'a Item> {
    let is_carried =
        |item: &&Item| leek.items.contains(&item.key) || leek.weapon.as_ref() == Some(&item.key);
    let can_act = |item: &&Item| item.passives.iter().any(|it| it.kind.acts_in_a_duel());
    data.items().filter(can_act).filter(is_carried).collect()
}

fn left_by(by: Side, item: &Item, bearer: Side, leeks: &Scenario) -> Vec<Valued> {
    // An earlier use must not feed its own value, or make a line skip the leek.
    let [user, other] = [by, by.other()].map(|side| {
        let mut leek = leeks.leek(side).clone();
        leek.effects.retain(|effect| effect.item != item.key);
        leek
    });
    let recipient = if by == bearer {
        Side::Caster
    } else {
        Side::Target
    };
    let lasts = |line: &LineSummary| {
        line.to == recipient && line.turns != 0 && line.effect.can_last() && line.plain.max > 0
    };
    let value = |line: LineSummary| {
        // The scenario starts after the caster's countdown, and before the target's.
        let turns = match by {
            Side::Caster if line.turns > 1 => line.turns - 1,
            _ => line.turns,
        };
        let middle = (line.plain.min + line.plain.max + 1) / 2;
        let amount = middle.min(Leek::MAX_LIFE.into()) as i32;
        Valued {
            ongoing: Ongoing::new(&item.key, line.effect, amount, turns, by),
            range: Span {
                min: line.plain.min,
                max: line.critical.max.max(line.plain.max),
            },
        }
    };
    let steps = Fight::with_data([&user, &other], &[Aimed::new(item)], &leeks.data).breakdown();
    let lines = steps.into_iter().flat_map(|step| step.lines);
    lines.filter(lasts).map(value).collect()
}
