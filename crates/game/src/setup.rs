//! Turning leeks and their steps into a start and a list of events.

use smallvec::SmallVec;

use crate::fight::{Fighter, LuckRule};
use crate::presets::SHIELDS;
use crate::rules::{
    Base, Effects, Entry, Event, ItemId, Lasting, Seat, Source, State, Status, Terms, Turns, Use,
    Vitals,
};
use crate::{Aimed, Fight, GameData, Item, Leek, Line, Ongoing, Side, Stat};

/// A [`Fight`] in the making.
pub(crate) struct Setup<'a> {
    pub(crate) fight: Fight,
    /// Where the scenario's caster sits.
    caster: Seat,
    /// The key of each [`ItemId`].
    keys: SmallVec<[&'a str; 12]>,
    /// What passives do before each of a leek's uses.
    preludes: [Vec<Use>; 2],
}

impl<'a> Setup<'a> {
    /// The caster and the target, with nothing played yet.
    pub(crate) fn new(mut fighters: [Fighter; 2], caster: Seat) -> Self {
        let target = caster.other();
        if caster == Seat::Second {
            fighters.reverse();
        }
        let mut stats = fighters.map(|fighter| fighter.stats);
        let mut effects = Effects::default();
        // Shields and damage return only ever come from effects, so a debuff reduces them.
        for seat in Seat::BOTH {
            for stat in SHIELDS {
                let amount = i64::from(std::mem::take(&mut stats[seat][stat]));
                effects.add(if amount < 0 && stat != Stat::DamageReturn {
                    Entry::unnamed(seat, Lasting::Lower(stat), -amount)
                } else {
                    Entry::unnamed(seat, Lasting::Raise(stat), amount)
                });
            }
        }
        effects.add(Entry {
            cast_by: caster,
            left: Turns::ONE,
            ..Entry::unnamed(target, Lasting::Poison, fighters[target].poison.into())
        });
        let lives = Vitals {
            life: fighters.map(|fighter| fighter.life.max(1).into()),
            max_life: fighters.map(|fighter| fighter.max_life.max(fighter.life).max(1).into()),
        };
        let base = Base {
            stats,
            reactions: Vec::new(),
        };
        Self {
            fight: Fight {
                base,
                start: State { lives, effects },
                events: Vec::new(),
                luck: None,
            },
            caster,
            keys: SmallVec::new(),
            preludes: Default::default(),
        }
    }

    /// Adds what a [`Fighter`] lacks: effects, passives, the weapon in hand and the luck rule.
    /// A leek also carries the weapons that it has `used`.
    pub(crate) fn equip(
        &mut self,
        leeks: [&'a Leek; 2],
        used: [&[&'a Item]; 2],
        data: &'a GameData,
    ) {
        let find = |key: &String| {
            let mut used = used.iter().copied().flatten().copied();
            used.find(|item| item.key == *key)
                .or_else(|| data.item(key))
        };
        self.fight.luck = LuckRule::of(leeks[Side::Caster], self.caster);
        for side in Side::BOTH {
            let leek = leeks[side];
            let seat = self.caster.seat_of(side);
            for effect in &leek.effects {
                if let Some(entry) = self.entry(effect, seat, find(&effect.item)) {
                    self.fight.start.effects.add(entry);
                }
            }
            if let Some(key) = &leek.weapon
                && !self.fight.start.effects.is(seat, Status::Disarmed)
            {
                self.fight.start.effects.ledger.purses[seat].in_hand = Some(self.id(key));
            }

            let listed = leek.items.iter().chain(&leek.weapon).filter_map(find);
            let carried = listed.chain(used[side].iter().copied());
            let mut seen = SmallVec::<[ItemId; 2]>::new();
            for item in carried.filter(|item| !item.passives.is_empty()) {
                let id = self.id(&item.key);
                if !seen.contains(&id) {
                    seen.push(id);
                    self.add_passives(item, id, seat);
                }
            }
        }
    }

    fn add_passives(&mut self, item: &Item, id: ItemId, seat: Seat) {
        for passive in &item.passives {
            self.fight.base.reactions.extend(passive.reaction(seat, id));
            self.preludes[seat].extend(passive.prelude(seat, id));
        }
    }

    /// The entry that an item would have made, unless its kind of effect leaves none.
    fn entry(&mut self, ongoing: &'a Ongoing, bearer: Seat, item: Option<&Item>) -> Option<Entry> {
        let Ongoing { effect, amount, .. } = *ongoing;
        let mut line = Line::new(effect, amount.into(), amount.into());
        line.turns = ongoing.turns;
        let is_irreducible = |item: &Item| {
            let mut passives = item.passives.iter();
            (item.lines.iter()).any(|line| line.effect == effect && line.irreducible)
                || passives.any(|it| it.kind.grants() == Some(effect) && it.irreducible)
        };
        Some(Entry {
            bearer,
            cast_by: self.caster.seat_of(ongoing.by),
            source: Source::Line {
                item: self.id(&ongoing.item),
                effect,
            },
            lasting: line.rule().1.lasting().filter(|_| ongoing.turns != 0)?,
            left: Turns::new(ongoing.turns.into()),
            amount: amount.into(),
            irreducible: item.is_some_and(is_irreducible),
            critical: false,
        })
    }

    fn id(&mut self, key: &'a str) -> ItemId {
        let known = self.keys.iter().position(|known| *known == key);
        let position = known.unwrap_or_else(|| {
            self.keys.push(key);
            self.keys.len() - 1
        });
        ItemId(position as u16)
    }

    pub(crate) fn play(&mut self, by: Side, step: &Aimed<'a>) {
        let seat = self.caster.seat_of(by);
        let id = self.id(&step.item.key);
        let step = Use::new(seat, step, id);
        for prelude in &self.preludes[seat] {
            let terms = Terms {
                is_prelude: true,
                ..step.terms
            };
            self.fight.events.push(Event::Use(Use {
                terms,
                ..prelude.clone()
            }));
        }
        self.fight.events.push(Event::Use(step));
    }

    /// The events of some steps, which are not added to the fight.
    pub(crate) fn events_of(&mut self, by: Side, steps: &[Aimed<'a>]) -> Vec<Event> {
        let first = self.fight.events.len();
        for step in steps {
            self.play(by, step);
        }
        self.fight.events.split_off(first)
    }

    pub(crate) fn start_turn(&mut self, side: Side) {
        let seat = self.caster.seat_of(side);
        self.fight.events.push(Event::TurnStart(seat));
    }

    pub(crate) fn with_combo(mut self, combo: &[Aimed<'a>]) -> Fight {
        self.fight.events.reserve(combo.len());
        for step in combo {
            self.play(Side::Caster, step);
        }
        self.fight
    }
}
