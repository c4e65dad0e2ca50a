//! Every entity's state at one moment of a fight.

use std::sync::Arc;

use leekodds_board::{Board, Cell, Cells};
use leekodds_game::evidence::Party;
use leekodds_game::{Effect, Item, Stat, Stats};

use crate::{Doubt, Entity, Kind, Report, Who};

/// The game's number for the state of an entity that nothing moves.
const STATIC: i64 = 11;
/// The same for a plant, which nothing slides.
const ROOTED: i64 = 9;
/// The effects that the log may have and that no item in the data does.
const FLAT_ABSOLUTE_SHIELD: i64 = 37;
const SHACKLE_MAGIC: i64 = 24;

/// A fight at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// What each entity started as.
    pub entities: Arc<[Entity]>,
    /// How each is now.
    pub conditions: Box<[Condition]>,
    /// The lasting effects on all of them, oldest first.
    pub effects: Vec<Borne>,
    /// The turn, as the game counts it: from 1, and the same for every entity.
    pub round: u32,
    pub(crate) obstacles: Cells,
    cooldowns: Vec<Cooldown>,
}

/// How one entity is.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    /// Whether it has joined the fight. A summon has not until it is summoned.
    pub has_joined: bool,
    /// Its life.
    pub life: i64,
    /// Its max life.
    pub max_life: i64,
    /// Where it stands, if it is alive.
    pub cell: Option<Cell>,
    /// Whether something unknown may have moved it from there.
    pub may_be_misplaced: bool,
    /// The weapon in its hand, if the data knows it.
    pub weapon: Option<Arc<Item>>,
}

/// A lasting effect on an entity.
#[derive(Clone, Debug, PartialEq)]
pub struct Borne {
    pub(crate) id: i64,
    /// What made it, if the data knows.
    pub item: Option<Arc<Item>>,
    /// Who cast it.
    pub caster: Who,
    /// Who bears it.
    pub bearer: Who,
    /// The game's number for what it does.
    pub(crate) kind: i64,
    /// Its size, or the number of its state.
    pub amount: i64,
    /// The turns that the game shows for it; -1 is for ever.
    pub turns: i64,
}

#[derive(Clone, Debug, PartialEq)]
struct Cooldown {
    user: Who,
    chip: Arc<Item>,
    /// The first round in which it is ready again.
    ready: u32,
}

impl Borne {
    /// What it does.
    pub fn effect(&self) -> Effect {
        let listed = u8::try_from(self.kind).ok().and_then(Effect::from_repr);
        match listed {
            _ if self.kind == FLAT_ABSOLUTE_SHIELD => Effect::AbsoluteShield,
            Some(effect) if effect.can_last() => effect,
            _ => Effect::Unknown,
        }
    }

    /// The stat that it changes, and by how much.
    pub(crate) fn change(&self) -> Option<(Stat, i64)> {
        let unlisted = (self.kind == SHACKLE_MAGIC).then_some((Stat::Magic, -1));
        let (stat, sign) = self.effect().changes().or(unlisted)?;
        Some((stat, sign * self.amount))
    }

    /// What there is to say if it has no rule.
    pub(crate) fn doubt(&self) -> Option<Doubt> {
        let is_strange = self.effect() == Effect::Unknown && self.change().is_none();
        is_strange.then_some(Doubt::StrangeEffect { kind: self.kind })
    }

    pub(crate) fn is_of(&self, item: &Item) -> bool {
        self.item.as_ref().is_some_and(|own| own.key == item.key)
    }
}

impl Scene {
    pub(crate) fn start(report: &Report) -> Self {
        let condition = |entity: &Entity| Condition {
            has_joined: entity.kind != Kind::Summon,
            life: entity.life,
            max_life: entity.life,
            cell: entity.cell,
            may_be_misplaced: false,
            weapon: None,
        };
        Self {
            entities: Arc::clone(&report.entities),
            conditions: report.entities.iter().map(condition).collect(),
            effects: Vec::new(),
            round: 1,
            obstacles: report.obstacles,
            cooldowns: Vec::new(),
        }
    }

    /// Every entity, the dead and those to come included.
    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.entities.len()).map(Who)
    }

    /// The entities on the board, with their cells.
    pub fn standing(&self) -> impl Iterator<Item = (Who, Cell)> {
        (self.everyone()).filter_map(|who| Some((who, self.cell(who)?)))
    }

    /// Where an entity stands, if it is alive.
    pub fn cell(&self, who: Who) -> Option<Cell> {
        self.conditions[who].cell
    }

    /// Whether two entities are on the same team.
    pub fn are_allies(&self, one: Who, other: Who) -> bool {
        self.entities[one].team == self.entities[other].team
    }

    /// The living leeks of the other teams.
    pub fn enemy_leeks(&self, of: Who) -> impl Iterator<Item = Who> {
        let standing = self.standing().map(|(who, _)| who);
        standing
            .filter(move |&who| self.entities[who].kind == Kind::Leek && !self.are_allies(of, who))
    }

    /// The lives of a team's leeks, added up.
    pub fn life_of_leeks(&self, team: u32) -> i64 {
        let all = self.entities.iter().zip(&self.conditions);
        all.filter(|(it, _)| it.team == team && it.kind == Kind::Leek)
            .map(|(_, it)| it.life)
            .sum()
    }

    /// The obstacles, and the cells that are held.
    pub fn board(&self) -> Board {
        Board {
            obstacles: self.obstacles,
            occupied: self.standing().map(|(_, cell)| cell).collect(),
        }
    }

    /// The same for an entity that is about to leave its cell.
    pub fn board_without(&self, who: Who) -> Board {
        let mut board = self.board();
        if let Some(cell) = self.cell(who) {
            board.occupied.remove(cell);
        }
        board
    }

    /// The effects that an entity bears, oldest first.
    pub fn borne_by(&self, who: Who) -> impl Iterator<Item = &Borne> {
        self.effects.iter().filter(move |it| it.bearer == who)
    }

    /// An entity's totals, with its effects counted in.
    pub fn stats(&self, who: Who) -> Stats {
        let mut stats = self.entities[who].stats;
        for (stat, change) in self.borne_by(who).filter_map(Borne::change) {
            stats[stat] = stats[stat].saturating_add(change as i32);
        }
        stats
    }

    /// The cells that an entity could walk in a whole turn, with `bonus` more MP than it has.
    pub fn stride(&self, who: Who, bonus: i64) -> u32 {
        let mp = i64::from(self.stats(who)[Stat::Mp]) + bonus;
        if self.is_static(who) {
            0
        } else {
            mp.max(0) as u32
        }
    }

    fn states(&self, who: Who) -> impl Iterator<Item = i64> {
        let states = self.borne_by(who).filter(|it| it.effect() == Effect::State);
        states.map(|it| it.amount)
    }

    pub(crate) fn is_static(&self, who: Who) -> bool {
        self.states(who).any(|state| state == STATIC)
    }

    pub(crate) fn can_slide(&self, who: Who) -> bool {
        !self.states(who).any(|it| [STATIC, ROOTED].contains(&it))
    }

    pub(crate) fn party(&self, who: Who) -> Party {
        Party {
            stats: self.stats(who),
            life: self.conditions[who].life,
            max_life: self.conditions[who].max_life,
            states: self.states(who).collect(),
        }
    }

    pub(crate) fn gap(&self, who: Who) -> i64 {
        self.conditions[who].max_life - self.conditions[who].life
    }

    pub(crate) fn effect(&self, id: i64) -> Option<&Borne> {
        self.effects.iter().find(|effect| effect.id == id)
    }

    /// Whether an entity has no wait left on an item.
    pub fn is_ready(&self, who: Who, item: &Item) -> bool {
        let holds_it_up = |it: &Cooldown| {
            let is_shared = item.team_cooldown && self.are_allies(it.user, who);
            it.ready > self.round && it.chip.key == item.key && (it.user == who || is_shared)
        };
        self.round > item.initial_cooldown && !self.cooldowns.iter().any(holds_it_up)
    }

    pub(crate) fn start_cooldown(&mut self, user: Who, chip: &Arc<Item>) {
        let is_renewed = |it: &Cooldown| it.user == user && it.chip.key == chip.key;
        (self.cooldowns).retain(|it| it.ready > self.round && !is_renewed(it));
        if chip.cooldown != 0 {
            let ready = u32::try_from(chip.cooldown).map_or(u32::MAX, |wait| self.round + wait);
            let chip = Arc::clone(chip);
            self.cooldowns.push(Cooldown { user, chip, ready });
        }
    }

    /// The scene as an entity's turn in some round would start if nothing happened meanwhile, and
    /// but for its ticks.
    #[must_use]
    pub fn handed_to(&self, who: Who, round: u32) -> Self {
        let mut scene = self.clone();
        scene.effects.retain(|it| it.caster != who || it.turns != 1);
        scene.count_down(who);
        scene.round = round;
        scene
    }

    /// The log says when an effect ends, so none runs out here.
    pub(crate) fn count_down(&mut self, caster: Who) {
        for effect in &mut self.effects {
            if effect.caster == caster && effect.turns > 1 {
                effect.turns -= 1;
            }
        }
    }

    /// Why the duel between two leeks may not be as this scene has it.
    pub fn doubts_about(&self, leeks: [Who; 2]) -> impl Iterator<Item = Doubt> {
        let is_misplaced = leeks
            .iter()
            .any(|&who| self.conditions[who].may_be_misplaced);
        let borne = self
            .effects
            .iter()
            .filter(move |it| leeks.contains(&it.bearer));
        borne
            .filter_map(Borne::doubt)
            .chain(is_misplaced.then_some(Doubt::Misplaced))
    }

    pub(crate) fn doubt_every_cell(&mut self) {
        for condition in &mut self.conditions {
            condition.may_be_misplaced = true;
        }
    }
}
