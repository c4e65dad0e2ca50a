//! The amounts of lasting effects: as they are made, cut, and felt at each tick.

use leekodds_game::evidence::{self, Amount, Delivery};
use leekodds_game::{Area, Effect, Item};

use super::casting::{ANY_DRAW, Trace};
use super::{Audit, Cause, Cut, Origin, worth};
use crate::report::{Change, LifeChange};
use crate::{Borne, Scene};

impl Audit {
    /// An amount that makes a lasting effect, or is added to one.
    pub(crate) fn entry(&mut self, scene: &mut Scene, effect: &Borne, amount: i64) {
        let Some(item) = effect.item.as_deref() else {
            return;
        };
        let kind = effect.effect();
        if let Cause::Use(casting) = &mut self.cause
            && casting.item.key == item.key
            && casting.user == effect.caster
            && let Some(outcome) = casting.judge(scene, effect.bearer, Trace::Entry(kind), amount)
        {
            // A merge keeps the older entry's erosion.
            let first = Origin {
                critical: casting.critical,
                ..Origin::default()
            };
            self.origins.entry(effect.id).or_insert(first).swing += outcome.swing;
            return self.count(outcome.is_within, Some(item));
        }
        if matches!(self.cause, Cause::Unknown) {
            return;
        }
        let loss = self.losses[effect.bearer];
        let passive = item
            .passives
            .iter()
            .find(|it| it.kind.grants() == Some(kind));
        let expected = (passive.map(|it| it.expected(loss.life, loss.max_life)))
            .or_else(|| self.contagion(scene, effect, item));
        let draws = expected.and_then(|it| it.draws_giving(amount, ANY_DRAW));
        self.count(draws.is_some(), Some(item));
    }

    /// An effect that spreads is cast anew by whoever first cast it, as critical as it was then.
    fn contagion(&mut self, scene: &Scene, effect: &Borne, item: &Item) -> Option<Amount> {
        let mut lines = item.lines.iter().filter(|_| item.has(Effect::Spread));
        let line = lines.find(|line| line.effect == effect.effect())?;
        let is_source = |it: &&Borne| it.is_of(item) && it.caster == effect.caster;
        let source = scene.effects.iter().rfind(is_source)?;
        let critical = self.origins.get(&source.id)?.critical;
        self.origins.insert(
            effect.id,
            Origin {
                critical,
                ..Origin::default()
            },
        );
        let delivery = Delivery {
            line,
            user: &scene.party(effect.caster),
            recipient: None,
            place: (Area::Cell, 0),
            listed: 1,
            previous: 0,
        };
        Some(delivery.expected(critical).amount)
    }

    pub(crate) fn cut(&mut self, effect: &Borne, amount: i64) {
        self.cuts.push(Cut {
            effect: effect.effect(),
            before: effect.amount,
            after: amount,
        });
        if let Some(origin) = self.origins.get_mut(&effect.id) {
            origin.swing = origin.swing * (amount as f64 / effect.amount.max(1) as f64);
        }
    }

    pub(super) fn tick(&mut self, scene: &Scene, logged: LifeChange) {
        let LifeChange {
            who,
            change,
            amount,
            erosion,
        } = logged;
        let Cause::Ticks(waiting) = &mut self.cause else {
            return;
        };
        let party = scene.party(who);
        let fits = |id| {
            let effect = scene.effect(id)?;
            let expected = party.tick(effect.effect(), effect.amount)?;
            let is_alike = (effect.effect() == Effect::Heal) == (change == Change::Heal);
            // A tick of 0 may go unlogged.
            (is_alike && (expected.least() > 0 || amount == 0)).then_some((effect, expected))
        };
        let Some((effect, expected)) = std::iter::from_fn(|| waiting.pop_front()).find_map(fits)
        else {
            return self.count(false, None);
        };
        let origin = self.origins.get(&effect.id).copied().unwrap_or_default();
        let erodes_so = change == Change::Heal
            || effect.item.is_none()
            || erosion == evidence::erosion(effect.effect(), amount, origin.critical);
        self.count(
            amount == expected.least() && erodes_so,
            effect.item.as_deref(),
        );
        let felt = amount as f64 / effect.amount.max(1) as f64;
        self.luck[effect.caster] +=
            origin.swing * (felt * worth(scene, effect.caster, who, change));
    }
}
