//! What each page asks about a workspace.

use leekodds_game::planning::Conduct;
use leekodds_game::{Effect, Horizon, Item, Scenario, Side, kit};
use leekodds_search::Goal;
use leekodds_worker::tasks::{
    BestTask, BuildTask, DuelTask, Matchup, OddsTask, PlanTask, StandoffTask, SweepTask, TableTask,
};

use crate::{Track, Workspace};

impl Workspace {
    /// The two leeks in their situation, with no plan.
    pub fn scenario(&self) -> Scenario {
        let mut scenario = Scenario::default();
        scenario.caster.clone_from(&self.caster.leek);
        scenario.target.clone_from(&self.target.leek);
        scenario.distance = self.distance;
        scenario.data.clone_from(&self.data);
        scenario
    }

    /// The two leeks with one of them as the caster, to value its items by.
    pub fn seen_by(&self, side: Side) -> Scenario {
        match side {
            Side::Caster => self.scenario(),
            Side::Target => self.scenario().mirrored(),
        }
    }

    /// The two leeks with the caster's plans.
    pub fn matchup(&self) -> Matchup {
        Matchup {
            scenario: self.scenario(),
            plans: self.caster.plans.clone(),
        }
    }

    /// The same with only the one selected.
    pub fn matchup_of_selected(&self) -> Matchup {
        Matchup {
            scenario: self.scenario(),
            plans: vec![self.plan().clone()],
        }
    }

    /// What the Odds page asks of duels.
    pub fn duel_task(&self) -> DuelTask {
        DuelTask {
            matchup: self.matchup(),
            is_draft: false,
        }
    }

    /// What it asks of combos.
    pub fn odds_task(&self) -> OddsTask {
        OddsTask {
            matchup: self.matchup(),
            view: self.display.view,
            selected: self.display.selected,
            is_draft: false,
        }
    }

    /// What its chart of the odds against a stat asks. A duel stops at the turn chosen.
    pub fn sweep_task(&self) -> SweepTask {
        let mut matchup = self.matchup();
        if let Some(turn) = self.display.by_turn.filter(|_| self.is_duel()) {
            for plan in &mut matchup.plans {
                plan.turns.truncate(turn as usize);
            }
        }
        let Track { min, max } = Track::usual(self.display.against.1);
        SweepTask {
            matchup,
            horizon: self.horizon(),
            stat: self.display.against,
            range: (min, max),
        }
    }

    /// The poison that counts for a combo. In a duel, a turn ends after the target's own.
    pub fn horizon(&self) -> Horizon {
        if self.is_duel() {
            Horizon::NextTurn
        } else {
            self.display.view.horizon()
        }
    }

    /// The goal that the Plan page ranks combos by, unless it ranks plans.
    pub fn combo_goal(&self) -> Option<Goal> {
        Some(self.search.goal).filter(|&goal| goal != Goal::Kill || self.advice.one_turn)
    }

    /// Has it rank combos by a goal, or else plans.
    pub fn set_combo_goal(&mut self, goal: Option<Goal>) {
        self.search.goal = goal.unwrap_or(Goal::Kill);
        self.advice.one_turn = goal == Some(Goal::Kill);
    }

    /// Whether it ranks plans.
    pub fn asks_for_plans(&self) -> bool {
        self.combo_goal().is_none()
    }

    /// Whether the target is to follow a routine, and has no reply in the plan that is selected.
    pub fn lacks_a_routine(&self) -> bool {
        self.advice.conduct == Conduct::Routine && self.plan().steps(Side::Target).next().is_none()
    }

    /// What the Plan page asks of combos.
    pub fn best_task(&self) -> BestTask {
        let mut options = self.search;
        options.spare_life = !self.advice.spends_life;
        options.alternatives = true;
        BestTask {
            scenario: self.scenario(),
            options,
        }
    }

    /// What it asks of plans.
    pub fn plan_task(&self) -> PlanTask {
        let mut search = self.best_task();
        if self.advice.conduct == Conduct::Routine {
            search.scenario = self.plan().as_duel(&search.scenario);
        }
        PlanTask {
            search,
            turns: self.advice.plan_turns.map(|turns| turns as usize),
            conduct: self.advice.conduct,
        }
    }

    /// Its kill table covers every life, so that the target's own plays no part. Beside plans, it
    /// counts poison as they do.
    pub fn table_task(&self) -> TableTask {
        let mut task = self.best_task();
        task.scenario.target.life = 1;
        let poisons = |item: &Item| item.has(Effect::Poison);
        let has_poison = self.target.leek.poison > 0
            || kit::items_of(&self.caster.leek.items, &self.data).any(poisons);
        if self.asks_for_plans() && has_poison {
            task.options.goal = Goal::KillNextTurn;
        }
        TableTask(task)
    }

    /// Its matchup: against the target, and then against each [saved leek](Self::of_leek) by name.
    pub fn standoff_task(&self, rivals: &[(String, Self)]) -> StandoffTask {
        let against = |(name, saved): &(String, Self)| {
            let mut all = self.clone();
            all.take_leek(saved, Side::Target);
            all.target.leek.name = Some(name.chars().take(Item::MAX_NAME).collect());
            all.scenario()
        };
        let mut options = self.search;
        options.goal = Goal::KillNextTurn;
        StandoffTask {
            scenarios: [self.scenario()]
                .into_iter()
                .chain(rivals.iter().map(against))
                .collect(),
            options,
        }
    }

    /// What the Build page asks. A build is for many fights, so no situation reaches it.
    pub fn build_task(&self) -> BuildTask {
        let mut scenario = self.scenario();
        scenario.distance = None;
        scenario.caster.on_cooldown.clear();
        scenario.caster.criticals = None;
        scenario.caster.effects.clear();
        scenario.target.effects.clear();
        BuildTask {
            scenario,
            options: self.caster.build(),
        }
    }
}
