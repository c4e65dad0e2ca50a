//! An item as a search sees it: where each line lands at the default aim, and its footprint.

use leekodds_game::internal::{Flow, Footprint, Quantities, Quantity};
use leekodds_game::{Aimed, Item, Scenario, Side, Stat};

pub(super) const SHIELDS: [Stat; 2] = [Stat::AbsoluteShield, Stat::RelativeShield];

/// One line on one leek.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    /// The line's position in its item.
    pub(super) line: usize,
    pub(super) to: Side,
    pub(super) footprint: Footprint,
}

/// How a line can make later uses do more.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Boost {
    /// It raises one of the caster's stats.
    Raise(Stat),
    /// It lowers one of its recipient's shields.
    Weaken(Stat),
    /// It cuts its recipient's shields by a percentage.
    Strip,
    /// It raises the caster's max life.
    Grow,
    /// It lifts the caster's shackles.
    Free,
}

impl Landing {
    pub(super) fn direct(&self) -> &Flow {
        &self.footprint.direct
    }

    pub(crate) fn hurts(&self, side: Side) -> bool {
        self.to == side && self.direct().lowers.has(Quantity::Life)
    }

    /// Whether it restores life now, up to the max life.
    pub(super) fn heals(&self, side: Side) -> bool {
        self.to == side && is_heal(self.direct())
    }

    pub(super) fn poisons_target(&self) -> bool {
        self.to == Side::Target && self.direct().raises.has(Quantity::HarmDue)
    }

    /// Whether it goes through the entries that its recipient bears, to cut or remove some.
    pub(super) fn rewrites_entries(&self) -> bool {
        self.direct().from_recipient.has(Quantity::Entries) && !self.festers()
    }

    /// Whether it deals a share of its recipient's poisons at once.
    pub(super) fn festers(&self) -> bool {
        self.direct().from_recipient.has(Quantity::HarmDue)
    }

    pub(crate) fn reads(&self, quantity: Quantity) -> bool {
        self.footprint.grows_with.has(quantity)
    }

    pub(super) fn boost(&self) -> Option<Boost> {
        let Flow { raises, lowers, .. } = *self.direct();
        let stat_in = |set: Quantities| {
            set.iter().find_map(|quantity| match quantity {
                Quantity::Stat(stat) => Some(stat),
                _ => None,
            })
        };
        if self.rewrites_entries() {
            let frees = stat_in(raises).filter(|_| self.to == Side::Caster);
            return (stat_in(lowers).map(|_| Boost::Strip)).or(frees.map(|_| Boost::Free));
        }
        if let Some(shield) = stat_in(lowers).filter(|stat| SHIELDS.contains(stat)) {
            return Some(Boost::Weaken(shield));
        }
        // Life and gap add up to the max life, which grows when one rises and the other stays.
        let grows = raises.has(Quantity::Life) && !lowers.has(Quantity::Gap)
            || raises.has(Quantity::Gap) && !lowers.has(Quantity::Life);
        match stat_in(raises) {
            _ if self.to == Side::Target => None,
            Some(stat) if !SHIELDS.contains(&stat) => Some(Boost::Raise(stat)),
            _ => grows.then_some(Boost::Grow),
        }
    }
}

pub(super) fn is_heal(flow: &Flow) -> bool {
    flow.raises.has(Quantity::Life) && flow.lowers.has(Quantity::Gap)
}

/// Where each line of a use lands, as its user sees it.
pub(super) fn landings(step: &Aimed<'_>) -> Vec<Landing> {
    let landing = |(line, to)| Landing {
        line,
        to,
        footprint: Footprint::of(&step.item().lines[line]),
    };
    step.landings().into_iter().map(landing).collect()
}

pub(crate) struct Member<'a> {
    pub(super) item: &'a Item,
    /// In the order of the lines of its [`StepSummary`](leekodds_game::StepSummary).
    pub(crate) landings: Vec<Landing>,
    /// The positions among those of the ones that boost.
    pub(super) boosts: Vec<(usize, Boost)>,
    /// The stats that those grow with.
    pub(super) boosts_grow_with: Vec<Stat>,
    /// Over all the turns that are searched.
    pub(super) max_uses: usize,
}

impl<'a> Member<'a> {
    pub(super) fn new(item: &'a Item, turns: usize) -> Self {
        let landings = landings(&Aimed::new(item));
        let boosts: Vec<(usize, Boost)> = (landings.iter().enumerate())
            .filter_map(|(index, landing)| Some((index, landing.boost()?)))
            .collect();
        let mut grow_with = Quantities::NONE;
        for &(index, _) in &boosts {
            grow_with |= landings[index].footprint.grows_with;
        }
        let cap = item
            .uses_per_turn()
            .map_or(usize::MAX, |uses| uses as usize);
        let turns_ready = match usize::try_from(item.cooldown) {
            Ok(cooldown) => turns.div_ceil(cooldown.max(1)),
            Err(_) => 1,
        };
        Self {
            item,
            landings,
            boosts,
            boosts_grow_with: (Stat::SETTABLE.iter().copied())
                .filter(|&stat| grow_with.has(Quantity::Stat(stat)))
                .collect(),
            max_uses: cap.min(Scenario::MAX_STEPS) * turns_ready,
        }
    }

    pub(super) fn any(&self, test: impl Fn(&Landing) -> bool) -> bool {
        self.landings.iter().any(test)
    }

    /// Whether its own lines take life from its user.
    pub(super) fn hurts_its_user(&self) -> bool {
        self.any(|landing| landing.hurts(Side::Caster))
    }

    pub(super) fn reads_life(&self) -> bool {
        self.any(|landing| landing.reads(Quantity::Life))
    }

    pub(super) fn attacks(&self) -> bool {
        self.any(|landing| landing.hurts(Side::Target) || landing.poisons_target())
    }

    pub(super) fn has_boost(&self, boost: Boost) -> bool {
        self.boosts.iter().any(|&(_, own)| own == boost)
    }

    pub(super) fn has_unknown_effect(&self) -> bool {
        let mut lines = self.item.lines.iter();
        lines.any(|line| Footprint::of(line).is_unknown)
    }
}
