//! What the leeks start with, added up for the bounds: their named effects and their passives.

use leekodds_game::Side::{self, Caster, Target};
use leekodds_game::internal::{Fighter, Footprint, PassiveKind, Quantities, Quantity, Trigger};
use leekodds_game::{Effect, GameData, Item, Leek, Line, Stat, Stats, kit};

use super::member::SHIELDS;

pub(super) struct Start<'a> {
    leeks: [&'a Leek; 2],
    /// With their effects counted in, but for the caster's own shields, which a use may replace.
    pub(super) fighters: [Fighter; 2],
    /// Each entry that shields the target, since a debuff rounds them one by one.
    pub(super) shields: Vec<(Stat, i32)>,
    /// What the caster would get back with no shackle.
    pub(super) shackles: Stats,
    /// What each leek's entries hold up, and what they hold down.
    pub(super) raised: [Quantities; 2],
    pub(super) lowered: [Quantities; 2],
    pub(super) grants: Vec<Grant<'a>>,
    /// The caster's weapon that heals it at each critical, if it has one.
    pub(super) critical_healer: Option<&'a Item>,
}

/// A passive that turns a share of what its bearer suffers into a stat.
pub(super) struct Grant<'a> {
    pub(super) weapon: &'a Item,
    pub(super) bearer: Side,
    pub(super) trigger: Trigger,
    pub(super) stat: Stat,
    pub(super) share: f64,
    pub(super) stacks: bool,
}

impl<'a> Start<'a> {
    /// `carried` has the keys of the caster's items whose passives count.
    pub(super) fn new(leeks: [&'a Leek; 2], carried: &[String], data: &'a GameData) -> Self {
        let mut start = Self {
            leeks,
            fighters: leeks.map(Fighter::from),
            shields: Vec::new(),
            shackles: Stats::default(),
            raised: Default::default(),
            lowered: Default::default(),
            grants: Vec::new(),
            critical_healer: None,
        };
        start.count_unnamed_entries();
        for side in Side::BOTH {
            start.count_effects(side);
            let listed = [carried, &leeks[Target].items][side].iter();
            for key in listed.chain(&leeks[side].weapon) {
                if let Some(weapon) = data.item(key) {
                    start.count_passives(weapon, side);
                }
            }
        }
        start
    }

    fn count_unnamed_entries(&mut self) {
        let target = self.fighters[Target];
        for stat in SHIELDS.into_iter().chain([Stat::DamageReturn]) {
            match target.stats[stat] {
                0 => {}
                ..0 => self.lowered[Target] |= stat,
                amount => {
                    self.raised[Target] |= stat;
                    if SHIELDS.contains(&stat) {
                        self.shields.push((stat, amount));
                    }
                }
            }
        }
        if target.poison > 0 {
            self.raised[Target] |= Quantity::HarmDue;
        }
    }

    fn count_effects(&mut self, side: Side) {
        for ongoing in &self.leeks[side].effects {
            let amount = ongoing.amount;
            let mut line = Line::new(ongoing.effect, amount.into(), amount.into());
            line.turns = ongoing.turns;
            let footprint = Footprint::of(&line);
            if !footprint.lasts || amount <= 0 {
                continue;
            }
            let at_once = Quantities::from(Quantity::Life) | Quantity::Gap;
            self.raised[side] |= footprint.direct.raises.without(at_once);
            self.lowered[side] |= footprint.direct.lowers.without(at_once);

            let fighter = &mut self.fighters[side];
            if footprint.direct.raises.has(Quantity::HarmDue) {
                fighter.poison += amount;
            }
            let Some((stat, sign)) = ongoing.effect.changes() else {
                continue;
            };
            match (side, SHIELDS.contains(&stat), sign > 0) {
                (Caster, true, true) => continue,
                (Caster, false, false) => self.shackles[stat] += amount,
                (Target, true, true) => self.shields.push((stat, amount)),
                _ => {}
            }
            fighter.stats[stat] += sign as i32 * amount;
        }
    }

    fn count_passives(&mut self, weapon: &'a Item, bearer: Side) {
        let is_counted = |grant: &Grant<'_>| grant.bearer == bearer && grant.weapon == weapon;
        if weapon.passives.is_empty() || self.grants.iter().any(is_counted) {
            return;
        }
        for passive in &weapon.passives {
            if passive.kind == PassiveKind::CriticalToHeal && bearer == Caster {
                self.critical_healer = Some(weapon);
            }
            let granted = passive.kind.grants().and_then(|effect| effect.changes());
            if let Some((trigger, (stat, _))) = passive.kind.trigger().zip(granted) {
                self.grants.push(Grant {
                    weapon,
                    bearer,
                    trigger,
                    stat,
                    share: passive.min / 100.0,
                    stacks: passive.stacks,
                });
            }
        }
    }

    /// The size of the entry that a leek starts with and that a line of an item would replace.
    pub(super) fn replaced(&self, side: Side, item: &Item, line: &Line) -> i32 {
        let effects = self.leeks[side].effects.iter();
        let same = effects.filter(|it| it.item == item.key && it.effect == line.effect);
        let replaced = same.filter(|it| it.turns != 0 && !line.stacks);
        replaced.map(|it| it.amount.max(0)).sum()
    }

    /// Whether a leek starts with any entry of an item.
    pub(super) fn bears(&self, side: Side, item: &Item) -> bool {
        let mut effects = self.leeks[side].effects.iter();
        effects.any(|it| it.item == item.key)
    }

    /// The target's shield with nothing against it.
    pub(super) fn full_shield(&self, shield: Stat) -> i32 {
        let own = self.shields.iter().filter(|(stat, _)| *stat == shield);
        own.map(|(_, amount)| amount).sum()
    }

    /// Whether the caster's death would take a shield or a state off the target.
    pub(super) fn shields_its_target(&self) -> bool {
        let protects = |effect: Effect| {
            effect == Effect::State
                || effect
                    .changes()
                    .is_some_and(|(stat, sign)| sign > 0 && SHIELDS.contains(&stat))
        };
        let mut effects = self.leeks[Target].effects.iter();
        effects.any(|it| it.by == Caster && protects(it.effect))
    }

    pub(super) fn is(&self, side: Side, state: Quantity) -> bool {
        self.raised[side].has(state)
    }
}

/// The items among some keys, each once.
pub(super) fn distinct<'a>(keys: &[String], data: &'a GameData) -> Vec<&'a Item> {
    let mut items: Vec<&Item> = Vec::new();
    for item in kit::items_of(keys, data) {
        if items.iter().all(|other| other.key != item.key) {
            items.push(item);
        }
    }
    items
}
