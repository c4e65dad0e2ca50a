//! Each logged amount against the rules, which also tells the roll behind it.
//!
//! The audit sees each action before the scene does. It changes nothing in the scene but the cells
//! of forced moves, which follow from a use's lines and are not logged.

mod casting;

use std::collections::VecDeque;
use std::sync::Arc;

use leekodds_board::Cell;
use leekodds_game::evidence::{self, Amount, Delivery};
use leekodds_game::internal::{Passive, PassiveKind};
use leekodds_game::{Area, Effect, GameData, Item};
use rustc_hash::FxHashMap;

use self::casting::{ANY_DRAW, Casting, Trace};
use crate::luck::Swing;
use crate::report::{Action, Change};
use crate::{Borne, Doubt, Luck, Scene, Who};

/// What the amounts that come next should follow from.
enum Cause {
    Nothing,
    /// The effects that have yet to tick as a turn starts, by id.
    Ticks(VecDeque<i64>),
    Use(Box<Casting>),
    /// Something without a rule, so they cannot be checked.
    Unknown,
}

/// What a use owes its user, beside its lines.
#[derive(Default)]
struct Owed {
    critical_heal: Option<Amount>,
    stolen: Option<Amount>,
    returned: Option<Amount>,
}

/// How a lasting effect began.
#[derive(Clone, Copy, Default)]
struct Origin {
    critical: bool,
    /// The luck in its amount, which is felt at each tick.
    swing: Swing,
}

pub(crate) struct Audit {
    /// The amounts checked, and those of them that the rules do not allow.
    pub(crate) amounts: u32,
    pub(crate) unexplained: u32,
    /// What those were, until the replay takes them.
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) luck: Box<[Luck]>,
    cause: Cause,
    owed: Owed,
    origins: FxHashMap<i64, Origin>,
    /// The life and the max life that each entity lost last, which its passives answer.
    losses: Box<[(i64, i64)]>,
    /// Each effect that the debuff under way has cut, with its amounts before and after.
    cuts: Vec<(Effect, i64, i64)>,
}

impl Audit {
    pub(crate) fn new(entities: usize) -> Self {
        Self {
            amounts: 0,
            unexplained: 0,
            doubts: Vec::new(),
            luck: vec![Luck::default(); entities].into(),
            cause: Cause::Nothing,
            owed: Owed::default(),
            origins: FxHashMap::default(),
            losses: vec![(0, 0); entities].into(),
            cuts: Vec::new(),
        }
    }

    /// Counts one check, of an amount that is due to an item or to none.
    pub(crate) fn count(&mut self, is_explained: bool, item: Option<&Item>) {
        self.amounts += 1;
        if !is_explained {
            self.unexplained += 1;
            self.doubts
                .push(item.map_or(Doubt::StrayAmount, |item| Doubt::ItemChanged {
                    item: item.key.clone(),
                }));
        }
    }

    pub(crate) fn expect_ticks(&mut self, scene: &Scene, who: Who) {
        self.cause = Cause::Ticks(scene.borne_by(who).map(|effect| effect.id).collect());
    }

    pub(crate) fn expect_anything(&mut self) {
        self.cause = Cause::Unknown;
    }

    pub(crate) fn expect_use(
        &mut self,
        scene: &Scene,
        user: Who,
        item: &Arc<Item>,
        aim: Cell,
        critical: bool,
    ) {
        let casting = Casting::new(scene, user, Arc::clone(item), aim, critical);
        self.luck[user].criticals += u32::from(critical);
        self.luck[user].expected_criticals += casting.critical_chance;
        self.cause = Cause::Use(Box::new(casting));
    }

    /// The weapon whose passive heals the user of the use that has just begun, if the actions that
    /// `follow` show it: they open with a heal of that user, and have one more than the use gives.
    pub(crate) fn expect_critical_heal<'d>(
        &mut self,
        scene: &Scene,
        follow: &[Action],
        data: &'d GameData,
    ) -> Option<&'d Item> {
        let Cause::Use(casting) = &self.cause else {
            return None;
        };
        let user = casting.user;
        let heals_user = |action: &&Action| matches!(action, Action::Change { who, change: Change::Heal, .. } if *who == user);
        follow
            .first()
            .filter(heals_user)
            .filter(|_| casting.critical)?;
        let own = casting.next_line_with(scene, user, Trace::Change(Change::Heal));
        let consequences = follow.iter().take_while(|action| !action.stands_alone());
        consequences.filter(heals_user).nth(own.is_some().into())?;

        let heals = |passive: &&Passive| passive.kind == PassiveKind::CriticalToHeal;
        let (weapon, passive) =
            (data.items()).find_map(|it| Some((it, it.passives.iter().find(heals)?)))?;
        self.owed.critical_heal = Some(passive.expected(0, 0).up_to(scene.gap(user)));
        Some(weapon)
    }

    /// Ends whatever was under way, and gives the roll of a use if its amounts showed it.
    pub(crate) fn settle(&mut self, scene: &mut Scene) -> Option<f64> {
        self.owed = Owed::default();
        self.cuts.clear();
        let Cause::Use(mut casting) = std::mem::replace(&mut self.cause, Cause::Nothing) else {
            return None;
        };
        casting.finish(scene);
        if casting.has_missed_a_line {
            self.count(false, Some(&casting.item));
        }
        let [from, to] = casting.draws?;
        let roll = from.midpoint(to);
        self.luck[casting.user].rolls += 1;
        self.luck[casting.user].sum_of_rolls += roll;
        Some(roll)
    }

    pub(crate) fn change(
        &mut self,
        scene: &mut Scene,
        who: Who,
        change: Change,
        amount: i64,
        erosion: i64,
    ) {
        self.losses[who] = match change {
            Change::Heal | Change::Vitality | Change::NovaVitality => self.losses[who],
            Change::Nova => (0, amount),
            _ => (amount, erosion),
        };
        match self.cause {
            Cause::Use(_) => self.change_by_use(scene, who, change, amount, erosion),
            Cause::Ticks(_) => self.tick(scene, who, change, amount, erosion),
            Cause::Nothing => self.count(false, None),
            Cause::Unknown => {}
        }
    }

    fn tick(&mut self, scene: &Scene, who: Who, change: Change, amount: i64, erosion: i64) {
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

    fn change_by_use(
        &mut self,
        scene: &mut Scene,
        who: Who,
        change: Change,
        amount: i64,
        erosion: i64,
    ) {
        let Cause::Use(casting) = &mut self.cause else {
            return;
        };
        let item = Arc::clone(&casting.item);
        let user = casting.user;
        let erodes = matches!(
            change,
            Change::Hit | Change::LifeDamage | Change::Return | Change::Tick
        );
        let erodes_so =
            !erodes || erosion == evidence::erosion(Effect::Damage, amount, casting.critical);

        let mut is_within = None;
        if who == user && change == Change::Heal {
            let owed = self.owed.critical_heal.take().or(self.owed.stolen.take());
            // The passive has a draw of its own.
            is_within = owed.map(|it| it.draws_giving(amount, ANY_DRAW).is_some());
        } else if who == user && change == Change::Return {
            let returned = self.owed.returned.take();
            is_within =
                returned.map(|it| casting.observe(it.up_to(scene.conditions[user].life), amount));
        } else if change == Change::Tick && has_line(&item, Effect::Superinfection) {
            // How the game logs it is not known well enough to judge it.
            return;
        }
        if let Some(is_within) = is_within {
            return self.count(is_within && erodes_so, Some(&item));
        }

        let Some(outcome) = casting.judge(scene, who, Trace::Change(change), amount) else {
            return self.count(false, Some(&item));
        };
        let stolen = outcome.expected.stolen(amount).up_to(scene.gap(user));
        self.owed.stolen = Some(stolen).filter(|it| it.least() > 0);
        self.owed.returned = Some(outcome.expected.returned);
        self.luck[user] += outcome.swing * worth(scene, user, who, change);
        self.count(outcome.is_within && erodes_so, Some(&item));
    }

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
        let (lost, eroded) = self.losses[effect.bearer];
        let passive = item
            .passives
            .iter()
            .find(|it| it.kind.grants() == Some(kind));
        let expected = (passive.map(|it| it.expected(lost, eroded)))
            .or_else(|| self.contagion(scene, effect, item));
        let draws = expected.and_then(|it| it.draws_giving(amount, ANY_DRAW));
        self.count(draws.is_some(), Some(item));
    }

    /// An effect that spreads is cast anew by whoever first cast it, as critical as it was then.
    fn contagion(&mut self, scene: &Scene, effect: &Borne, item: &Item) -> Option<Amount> {
        let mut lines = item.lines.iter().filter(|_| has_line(item, Effect::Spread));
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
        self.cuts.push((effect.effect(), effect.amount, amount));
        if let Some(origin) = self.origins.get_mut(&effect.id) {
            origin.swing = origin.swing * (amount as f64 / effect.amount.max(1) as f64);
        }
    }

    pub(crate) fn debuff(&mut self, scene: &mut Scene, who: Who, percent: i64) {
        let is_right =
            |(effect, before, after)| after == evidence::debuffed(effect, before, percent);
        let cuts_are_right = self.cuts.drain(..).all(is_right);
        self.line_without_luck(scene, who, Trace::Debuff, percent, cuts_are_right);
    }

    pub(crate) fn kill(&mut self, scene: &mut Scene, who: Who) {
        self.line_without_luck(scene, who, Trace::Kill, 0, true);
    }

    fn line_without_luck(
        &mut self,
        scene: &mut Scene,
        who: Who,
        trace: Trace,
        amount: i64,
        is_right: bool,
    ) {
        if let Cause::Use(casting) = &mut self.cause {
            let item = Arc::clone(&casting.item);
            let outcome = casting.judge(scene, who, trace, amount);
            self.count(
                is_right && outcome.is_some_and(|it| it.is_within),
                Some(&item),
            );
        }
    }
}

fn has_line(item: &Item, effect: Effect) -> bool {
    item.lines.iter().any(|line| line.effect == effect)
}

/// What each point of a change to an entity's life is worth to the team of the one behind it.
fn worth(scene: &Scene, cause: Who, recipient: Who, change: Change) -> f64 {
    let gain = match change {
        Change::Heal | Change::Vitality => 1.0,
        Change::Hit | Change::LifeDamage | Change::Return | Change::Tick => -1.0,
        Change::Nova | Change::NovaVitality => 0.0,
    };
    if scene.are_allies(cause, recipient) {
        gain
    } else {
        -gain
    }
}
