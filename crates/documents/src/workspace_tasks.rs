//! What each page asks about a workspace.

use leekodds_game::{Horizon, Scenario};
use leekodds_worker::tasks::{
    BestTask, BuildTask, DuelTask, Matchup, OddsTask, SweepTask, TableTask,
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

    /// The same with the caster's plans.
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

    /// What the Best combo page asks.
    pub fn best_task(&self) -> BestTask {
        BestTask {
            scenario: self.scenario(),
            options: self.search,
        }
    }

    /// Its kill table covers every life, so that the target's own plays no part.
    pub fn table_task(&self) -> TableTask {
        let mut task = self.best_task();
        task.scenario.target.life = 1;
        TableTask(task)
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
