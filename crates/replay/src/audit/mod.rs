//! Each logged amount against the rules, which also tells the roll behind it.
//!
//! The audit sees each action before the scene does. It changes nothing in the scene but the cells
//! of forced moves, which follow from a use's lines and are not logged.

mod casting;
mod lasting;

use std::collections::VecDeque;
use std::sync::Arc;

use leekodds_board::Cell;
use leekodds_game::evidence::{self, Amount};
use leekodds_game::internal::{Passive, PassiveKind};
use leekodds_game::{Effect, GameData, Item};
use rustc_hash::FxHashMap;

use self::casting::{ANY_DRAW, Casting, Trace};
use crate::luck::Swing;
use crate::report::{Action, Change, LifeChange};
use crate::{Doubt, Luck, Scene, Who};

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

#[derive(Clone, Copy, Default)]
struct Loss {
    life: i64,
    max_life: i64,
}

/// An effect's amounts on either side of a debuff.
struct Cut {
    effect: Effect,
    before: i64,
    after: i64,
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
    /// What each entity lost last, which its passives answer.
    losses: Box<[Loss]>,
    /// Those of the debuff under way.
    cuts: Vec<Cut>,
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
            losses: vec![Loss::default(); entities].into(),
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

    /// Ticks and uses that are under way go on.
    pub(crate) fn expect_anything(&mut self) {
        if matches!(self.cause, Cause::Nothing) {
            self.cause = Cause::Unknown;
        }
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
        let heals_user = |action: &&Action| match **action {
            Action::Change(it) => it.who == user && it.change == Change::Heal,
            _ => false,
        };
        if !casting.critical || !heals_user(&follow.first()?) {
            return None;
        }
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

    pub(crate) fn change(&mut self, scene: &mut Scene, logged: LifeChange) {
        let loss = &mut self.losses[logged.who];
        match logged.change {
            Change::Heal | Change::Vitality | Change::NovaVitality => {}
            Change::Nova => {
                *loss = Loss {
                    life: 0,
                    max_life: logged.amount,
                }
            }
            _ => {
                *loss = Loss {
                    life: logged.amount,
                    max_life: logged.erosion,
                }
            }
        }
        match self.cause {
            Cause::Use(_) => self.change_by_use(scene, logged),
            Cause::Ticks(_) => self.tick(scene, logged),
            Cause::Nothing => self.count(false, None),
            Cause::Unknown => {}
        }
    }

    fn change_by_use(&mut self, scene: &mut Scene, logged: LifeChange) {
        let LifeChange {
            who,
            change,
            amount,
            erosion,
        } = logged;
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
        } else if change == Change::Tick && item.has(Effect::Superinfection) {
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

    pub(crate) fn debuff(&mut self, scene: &mut Scene, who: Who, percent: i64) {
        let is_right = |cut: Cut| cut.after == evidence::debuffed(cut.effect, cut.before, percent);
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
