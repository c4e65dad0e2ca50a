//! What a target usually does about an attack.

use strum::{IntoStaticStr, VariantArray};

use super::Plan;
use super::repeat::pay_for;
use crate::rules::Resources;
use crate::{Effect, Item, Line, Ongoing, Review, Round, Scenario, Side, Step, kit};

/// Something that a target does on every turn that it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Habit {
    /// It uses its best heal that is ready.
    Heals,
    /// It uses each of its shield chips as soon as that is ready.
    Shields,
}

impl Habit {
    /// The chips that the target does this with, the strongest first. If it carries none, they are
    /// the best of each kind that its level unlocks.
    pub fn chips(self, leeks: &Scenario) -> Vec<&Item> {
        let target = &leeks.target;
        let suits = |item: &&Item| {
            Resources::equipment_bar(item, target.level).is_none()
                && match self {
                    Self::Heals => is_own_heal(item),
                    Self::Shields => item.is_own_shield(),
                }
        };
        let mut chips = Vec::from_iter(kit::items_of(&target.items, &leeks.data).filter(suits));
        if chips.is_empty() {
            let per_turn = |item: &Item| strength(item) / f64::from(item.cooldown.max(1));
            let best = |&effect: &Effect| {
                let of_kind = |item: &&Item| item.lines.iter().all(|line| line.effect == effect);
                let offered = leeks.data.items().filter(of_kind).filter(suits);
                offered.max_by(|a, b| per_turn(a).total_cmp(&per_turn(b)))
            };
            chips.extend(self.usual_effects().iter().filter_map(best));
        }
        chips.sort_by(|a, b| strength(b).total_cmp(&strength(a)));
        chips
    }

    fn usual_effects(self) -> &'static [Effect] {
        match self {
            Self::Heals => &[Effect::Heal],
            Self::Shields => &[Effect::AbsoluteShield, Effect::RelativeShield],
        }
    }

    pub(super) fn remove_from(self, turns: &mut [Round], leeks: &Scenario) {
        remove_uses(&self.chips(leeks), turns);
    }

    /// Adds its steps from a round on, out of the TP that the other replies leave.
    pub(super) fn keep_up(self, plan: &mut Plan, from: usize, leeks: &Scenario) {
        let Ok(review) = Review::new(&plan.as_duel(leeks)) else {
            return;
        };
        let chips = self.chips(leeks);
        let mut resources = plan.resources_at(from, Side::Target, leeks);
        let rounds = plan.turns.iter_mut().zip(&review.turns).enumerate();
        for (round, (turn, spending)) in rounds.skip(from) {
            pay_for(&turn.target, &mut resources, &leeks.data);
            let spending = &spending[Side::Target];
            let mut spare = spending.available.map_or(i64::MAX, |tp| tp - spending.cost);
            for &chip in &chips {
                let price = resources.price(chip);
                let has_room = turn.target.len() < Scenario::MAX_STEPS;
                let is_ready = round >= first_round(chip, leeks) && resources.bars(chip).is_empty();
                if price > spare || !has_room || !is_ready {
                    continue;
                }
                spare -= price;
                _ = resources.try_use(chip, 0);
                turn.target.push(Step::new(&chip.key));
                if self == Self::Heals {
                    break;
                }
            }
            resources.start_turn();
        }
    }
}

/// The first round in which the target has a chip back, if it still bears that chip's effect.
fn first_round(chip: &Item, leeks: &Scenario) -> usize {
    let lasts = chip.lines.iter().map(|line| line.turns).max().unwrap_or(0);
    let is_own = |it: &&Ongoing| it.item == chip.key && it.by == Side::Target;
    // An effect with all its turns left was cast in the round before the first.
    let wait = |it: &Ongoing| chip.cooldown - 1 - i32::from(lasts - it.turns).max(0);
    let waits = leeks.target.effects.iter().filter(is_own).map(wait);
    usize::try_from(waits.max().unwrap_or(0)).unwrap_or(0)
}

/// A chip that only heals its user, and that comes back: Regeneration is kept for an emergency.
fn is_own_heal(item: &Item) -> bool {
    let heals = |line: &Line| {
        matches!(line.effect, Effect::Heal | Effect::FlatHeal) && line.targets.include(Side::Caster)
    };
    let can_be_repeated = !item.weapon && item.min_range == 0 && item.cooldown >= 0;
    can_be_repeated && !item.lines.is_empty() && item.lines.iter().all(heals)
}

/// The base amounts of one use, over all the turns that they last.
fn strength(item: &Item) -> f64 {
    let total = |line: &Line| line.min.midpoint(line.max) * f64::from(line.turns.max(1));
    item.lines.iter().map(total).sum()
}

fn is_use_of(chips: &[&Item], step: &Step) -> bool {
    step.on != Some(Side::Target) && chips.iter().any(|chip| chip.key == step.item)
}

fn remove_uses(chips: &[&Item], turns: &mut [Round]) {
    for turn in turns {
        turn.target.retain(|step| !is_use_of(chips, step));
    }
}

/// The chips that cure poison, the target's own first.
fn antidotes(leeks: &Scenario) -> Vec<&Item> {
    let carried = kit::items_of(&leeks.target.items, &leeks.data);
    let cures = |item: &&Item| item.has(Effect::Antidote);
    carried.chain(leeks.data.items()).filter(cures).collect()
}

impl Plan {
    /// The habits that the target's replies follow to the letter.
    pub fn habits(&self, leeks: &Scenario) -> Vec<Habit> {
        let is_followed = |habit: &Habit| {
            let chips = habit.chips(leeks);
            let uses = |plan: &Self| {
                let of_turn = |turn: &Round| {
                    let steps = turn.target.iter().filter(|step| is_use_of(&chips, step));
                    Vec::from_iter(steps.cloned())
                };
                Vec::from_iter(plan.turns.iter().map(of_turn))
            };
            let own = uses(self);
            if own.iter().all(Vec::is_empty) {
                return false;
            }
            let mut model = self.clone();
            model.set_habit(*habit, true, leeks);
            own == uses(&model)
        };
        let all = Habit::VARIANTS.iter().copied();
        all.filter(is_followed).collect()
    }

    /// Gives the target a habit on every turn, or takes its steps away.
    pub fn set_habit(&mut self, habit: Habit, is_followed: bool, leeks: &Scenario) {
        habit.remove_from(&mut self.turns, leeks);
        if is_followed {
            habit.keep_up(self, 0, leeks);
        }
    }

    /// Leaves the target idle on every turn.
    pub fn clear_replies(&mut self) {
        self.turns.iter_mut().for_each(|turn| turn.target.clear());
    }

    /// The first round in which the target cures its poison.
    pub fn antidote_round(&self, leeks: &Scenario) -> Option<usize> {
        let chips = antidotes(leeks);
        let cures = |turn: &Round| turn.target.iter().any(|step| is_use_of(&chips, step));
        self.turns.iter().position(cures)
    }

    /// The first round in which the caster poisons, if the target never cures itself.
    pub fn uncured_poison_round(&self, leeks: &Scenario) -> Option<usize> {
        let poisons = |step: &Step| {
            let item = leeks.data.item(&step.item);
            item.is_some_and(|item| item.has(Effect::Poison))
        };
        let mut turns = self.turns.iter();
        let round = turns.position(|turn| turn.caster.iter().any(poisons))?;
        self.antidote_round(leeks).is_none().then_some(round)
    }

    /// Whether it counts on poison against a target that carries an Antidote, and never uses it.
    pub fn overlooks_antidote(&self, leeks: &Scenario) -> bool {
        let mut carried = kit::items_of(&leeks.target.items, &leeks.data);
        self.uncured_poison_round(leeks).is_some() && carried.any(|it| it.has(Effect::Antidote))
    }

    /// Has the target open one round with an Antidote, or none. Its habits make do with the TP left.
    pub fn set_antidote_round(&mut self, round: Option<usize>, leeks: &Scenario) {
        let chips = antidotes(leeks);
        let habits = self.habits(leeks);
        remove_uses(&chips, &mut self.turns);
        let turn = round.and_then(|round| self.turns.get_mut(round));
        let turn = turn.filter(|turn| turn.target.len() < Scenario::MAX_STEPS);
        if let Some((turn, chip)) = turn.zip(chips.first()) {
            turn.target.insert(0, Step::new(&chip.key));
        }
        for habit in &habits {
            habit.remove_from(&mut self.turns, leeks);
        }
        for habit in habits {
            habit.keep_up(self, 0, leeks);
        }
    }
}
