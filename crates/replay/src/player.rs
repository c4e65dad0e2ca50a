//! From one action of a log to the next.

use std::sync::Arc;

use leekodds_board::Cell;
use leekodds_game::{Effect, GameData, Item, Leek, Stat};
use leekodds_input::{Cause, Fault};

use crate::audit::Audit;
use crate::report::{Action, Change, LifeChange, NewEffect};
use crate::{Borne, Deed, Doubt, Reached, Replay, Report, Scene, Turn, Use, Who, reach};

/// The effects on all entities at once. Real fights stay under a tenth of it.
const MAX_EFFECTS: usize = 1_024;
/// A report with more kinds of doubt than this is noise.
const MAX_DOUBTS: usize = 32;
/// The game's number for the state that empties the hand.
const DISARMED: i64 = 13;

impl Replay {
    /// Plays a report through. Amounts come from the log, and the rules only check them.
    ///
    /// # Errors
    /// If its entities bear more effects than the limit.
    pub fn new(report: &Report, data: &GameData) -> Result<Self, Fault> {
        let entities = report.entities.len();
        let mut player = Player {
            data,
            known: Vec::new(),
            audit: Audit::new(entities),
            actor: Who(0),
            is_starting: false,
            replay: Self {
                id: report.id,
                winner: report.winner,
                turns: Vec::new(),
                end: Scene::start(report),
                deaths: Vec::new(),
                items: vec![Vec::new(); entities].into(),
                luck: Box::default(),
                amounts: 0,
                unexplained: 0,
                doubts: Vec::new(),
            },
        };
        for (index, action) in report.actions.iter().enumerate() {
            player.play(action, &report.actions[index + 1..]);
            if player.replay.end.effects.len() > MAX_EFFECTS {
                let cause = Cause::TooMany { limit: MAX_EFFECTS };
                return Err(cause.at(format!("actions[{index}]")));
            }
        }
        player.settle();
        Ok(Self {
            luck: player.audit.luck,
            amounts: player.audit.amounts,
            unexplained: player.audit.unexplained,
            ..player.replay
        })
    }
}

/// A replay in the making, whose `end` is the present.
struct Player<'a> {
    data: &'a GameData,
    /// The items met so far, so that all their mentions share one copy.
    known: Vec<Arc<Item>>,
    audit: Audit,
    /// Who does what names no entity.
    actor: Who,
    /// Whether the last turn's ticks are still coming in.
    is_starting: bool,
    replay: Replay,
}

impl Player<'_> {
    fn play(&mut self, action: &Action, follow: &[Action]) {
        if action.stands_alone() {
            self.settle();
        }
        let scene = &mut self.replay.end;
        match *action {
            Action::Round(round) => scene.round = round,
            Action::TurnStart(who) => self.start_turn(who),
            Action::TurnEnd { who, tp, mp } => {
                let stats = scene.stats(who);
                let is_right = [tp, mp] == [Stat::Tp, Stat::Mp].map(|it| i64::from(stats[it]));
                self.audit
                    .count(is_right || scene.cell(who).is_none(), None);
            }
            Action::Walk { who, ref path } => self.walk(who, path),
            Action::Hold { template } => self.hold(template),
            Action::Use {
                chip,
                cell,
                critical,
            } => self.use_item(chip, cell, critical, follow),
            Action::Gesture => self.spend(1),
            Action::Summon { who, cell } => {
                let life = scene.entities[who].life;
                self.enter(who, cell, life, life);
            }
            Action::Revival {
                who,
                cell,
                life,
                max_life,
            } => self.enter(who, cell, life, max_life),
            Action::Change(logged) => self.change(logged),
            Action::Kill(who) => {
                self.audit.kill(scene, who);
                scene.conditions[who].life = 0;
            }
            Action::Death(who) => self.bury(who),
            Action::NewEffect(new) => self.add_effect(new),
            Action::Merge { effect, amount } => {
                if let Some(older) = scene.effect(effect).cloned() {
                    self.audit.entry(scene, &older, amount);
                    self.revalue(effect, older.amount + amount);
                }
            }
            Action::Cut { effect, amount } => {
                if let Some(borne) = scene.effect(effect) {
                    self.audit.cut(borne, amount);
                    self.revalue(effect, amount);
                }
            }
            Action::Expiry { effect } => scene.effects.retain(|it| it.id != effect),
            Action::Debuff { who, percent } => self.audit.debuff(scene, who, percent),
            Action::PlantWakes(plant) => {
                self.actor = plant;
                self.doubt(Doubt::Plant);
            }
            Action::PlantRests => {
                self.actor = self.replay.turns.last().map_or(self.actor, |it| it.actor);
            }
            Action::Caption => {}
            Action::Unknown { code } => {
                self.audit.expect_anything();
                self.lose_track(Doubt::StrangeAction { code });
            }
        }
    }

    /// Ends what the last action that stands alone began.
    fn settle(&mut self) {
        let roll = self.audit.settle(&mut self.replay.end);
        for doubt in std::mem::take(&mut self.audit.doubts) {
            self.doubt(doubt);
        }
        let Replay {
            turns, end: scene, ..
        } = &mut self.replay;
        let Some(turn) = turns.last_mut() else {
            return;
        };
        if std::mem::take(&mut self.is_starting) {
            turn.start.clone_from(scene);
        }
        if let Some(Deed::Use(used)) = turn.deeds.last_mut().filter(|_| self.actor == turn.actor) {
            used.roll = used.roll.or(roll);
        }
        turn.end_cell = scene.cell(turn.actor);
        turn.end_stride = scene.stride(turn.actor, 0);
    }

    fn doubt(&mut self, doubt: Doubt) {
        let of_turn = self.replay.turns.last_mut().map(|turn| &mut turn.doubts);
        for doubts in of_turn.into_iter().chain([&mut self.replay.doubts]) {
            if !doubts.contains(&doubt) && doubts.len() < MAX_DOUBTS {
                doubts.push(doubt.clone());
            }
        }
    }

    fn lose_track(&mut self, doubt: Doubt) {
        self.replay.end.doubt_every_cell();
        self.doubt(doubt);
    }

    /// The turn under way, unless a plant is acting inside it.
    fn own_turn(&mut self) -> Option<&mut Turn> {
        (self.replay.turns.last_mut()).filter(|turn| turn.actor == self.actor)
    }

    fn record(&mut self, deed: Deed) {
        if let Some(turn) = self.own_turn() {
            turn.deeds.push(deed);
        }
    }

    fn spend(&mut self, tp: u32) {
        if let Some(turn) = self.own_turn() {
            turn.tp_spent = turn.tp_spent.saturating_add(tp);
        }
    }

    fn find(&mut self, is_it: impl Fn(&Item) -> bool) -> Option<Arc<Item>> {
        if let Some(known) = self.known.iter().find(|item| is_it(item)) {
            return Some(Arc::clone(known));
        }
        let item = Arc::new(self.data.items().find(|item| is_it(item))?.clone());
        self.known.push(Arc::clone(&item));
        Some(item)
    }

    fn note_carried(&mut self, who: Who, item: &Arc<Item>) {
        let items = &mut self.replay.items[who];
        if !items.iter().any(|seen| Arc::ptr_eq(seen, item)) {
            items.push(Arc::clone(item));
        }
    }

    fn start_turn(&mut self, who: Who) {
        let scene = &mut self.replay.end;
        scene.count_down(who);
        self.audit.expect_ticks(scene, who);
        self.replay.turns.push(Turn::new(who, scene.clone()));
        self.actor = who;
        self.is_starting = true;
    }

    fn walk(&mut self, who: Who, path: &[Cell]) {
        let (Some(from), Some(&to)) = (self.replay.end.cell(who), path.last()) else {
            return;
        };
        let board = self.replay.end.board_without(who);
        let path = [&[from], path].concat();
        let is_a_step = |pair: &[Cell]| pair[0].distance(pair[1]) == 1 && board.is_free(pair[1]);
        if !path.windows(2).all(is_a_step) {
            self.lose_track(Doubt::OffTheBoard);
        }
        let condition = &mut self.replay.end.conditions[who];
        condition.cell = Some(to);
        condition.may_be_misplaced = false;
        self.record(Deed::Walk(path));
    }

    fn hold(&mut self, template: u32) {
        let weapon = self.find(|item| item.weapon && item.template == Some(template));
        match &weapon {
            Some(weapon) => self.note_carried(self.actor, weapon),
            None => self.doubt(Doubt::StrangeWeapon { template }),
        }
        self.replay.end.conditions[self.actor].weapon = weapon;
        self.spend(1);
    }

    fn use_item(&mut self, chip: Option<u32>, aim: Cell, critical: bool, follow: &[Action]) {
        let user = self.actor;
        let item = match chip {
            Some(template) => self.find(|item| !item.weapon && item.template == Some(template)),
            None => self.replay.end.conditions[user].weapon.clone(),
        };
        let from = self.replay.end.cell(user).unwrap_or(aim);
        let mut reached = Reached::new();
        if let Some(item) = &item {
            reached = self.replay.end.reached(user, item, aim);
            if !self.replay.end.board().can_aim(&reach(item), from, aim) {
                self.doubt(Doubt::ItemChanged {
                    item: item.key.clone(),
                });
            }
            self.begin_use(item, aim, critical, follow);
        } else {
            self.audit.expect_anything();
            self.lose_track(
                chip.map_or(Doubt::Misplaced, |template| Doubt::StrangeChip { template }),
            );
        }
        self.record(Deed::Use(Use {
            item,
            from,
            aim,
            critical,
            reached,
            roll: None,
        }));
    }

    fn begin_use(&mut self, item: &Arc<Item>, aim: Cell, critical: bool, follow: &[Action]) {
        let user = self.actor;
        self.note_carried(user, item);
        self.spend(item.cost);
        let scene = &mut self.replay.end;
        scene.start_cooldown(user, item);
        self.audit.expect_use(scene, user, item, aim, critical);
        let healer = self.audit.expect_critical_heal(scene, follow, self.data);
        if let Some(weapon) = healer.and_then(|healer| self.find(|it| it.key == healer.key)) {
            self.note_carried(user, &weapon);
        }
    }

    fn enter(&mut self, who: Who, cell: Cell, life: i64, max_life: i64) {
        let condition = &mut self.replay.end.conditions[who];
        condition.has_joined = true;
        condition.life = life.max(0);
        condition.max_life = max_life.max(condition.life);
        condition.cell = Some(cell);
        condition.may_be_misplaced = false;
    }

    fn change(&mut self, logged: LifeChange) {
        let LifeChange {
            who,
            change,
            amount,
            erosion,
        } = logged;
        let scene = &mut self.replay.end;
        self.audit.change(scene, logged);
        let [life, max_life] = match change {
            Change::Hit | Change::LifeDamage | Change::Return | Change::Tick => [-amount, -erosion],
            Change::Nova => [0, -amount],
            Change::Heal => [amount, 0],
            Change::Vitality => [amount, amount],
            Change::NovaVitality => [0, amount],
        };
        let condition = &mut scene.conditions[who];
        condition.life = (condition.life + life).max(0);
        condition.max_life = (condition.max_life + max_life).max(condition.life).max(1);
    }

    fn bury(&mut self, who: Who) {
        let Replay {
            turns,
            end: scene,
            deaths,
            ..
        } = &mut self.replay;
        scene.conditions[who].life = 0;
        scene.conditions[who].cell = None;
        // The log removes the effects that it cast on others, but not those that it bears.
        scene.effects.retain(|effect| effect.bearer != who);
        deaths.push(who);
        match turns.last_mut() {
            Some(turn) if self.is_starting => turn.died_at_start.push(who),
            Some(turn) => turn.died.push(who),
            None => {}
        }
    }

    fn add_effect(&mut self, new: NewEffect) {
        let is_it = |item: &Item| {
            item.weapon == new.is_from_weapon && item.id.map(i64::from) == Some(new.item)
        };
        let effect = Borne {
            id: new.id,
            item: self.find(is_it),
            caster: new.caster,
            bearer: new.bearer,
            kind: new.kind,
            amount: new.amount,
            turns: if new.turns > 0 { new.turns } else { -1 },
        };
        if let Some(doubt) = effect.doubt() {
            self.doubt(doubt);
        }
        // A passive shows a weapon that may never be taken in hand.
        if let Some(weapon) = effect.item.as_ref().filter(|item| item.weapon) {
            self.note_carried(new.caster, weapon);
        }
        let scene = &mut self.replay.end;
        self.audit.entry(scene, &effect, new.amount);
        if effect.effect() == Effect::State && effect.amount == DISARMED {
            scene.conditions[new.bearer].weapon = None;
        }
        scene.effects.push(effect);
    }

    fn revalue(&mut self, id: i64, amount: i64) {
        let mut effects = self.replay.end.effects.iter_mut();
        if let Some(effect) = effects.find(|effect| effect.id == id) {
            effect.amount = amount.clamp(0, Leek::MAX_LIFE.into());
        }
    }
}
