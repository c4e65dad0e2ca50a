//! Every legal turn from a situation, with a bound on its damage.
//!
//! A situation is the interval bounds on all that later uses read. Few of them come up, so each
//! one's uses are worked out once.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::Scenario;
use leekodds_game::internal::{Harm, Outlook, Resources, Situation, Walk};
use rustc_hash::FxHashMap;

use crate::combo::{Means, OrderRules, Pool, Uses, Yield};

/// Each takes about a kilobyte.
const MOST_SITUATIONS: usize = 60_000;
/// The work of trying one use, and of working out a new one.
const STEP: usize = 35;
const NEW_STEP: usize = 3_000;

/// What the yields of a tree count.
#[derive(Clone, Copy)]
pub(super) struct Question {
    /// The damage of so many rounds.
    pub(super) rounds: usize,
    pub(super) tilt: f64,
}

impl Question {
    pub(super) fn yield_of<'h>(self, harms: impl IntoIterator<Item = &'h Harm>) -> Yield {
        let of_one = |harm: &Harm| {
            let ceiling = harm.after(self.rounds);
            Yield {
                mean: ceiling.mean(),
                tilted: ceiling.tilted(self.tilt),
                max: ceiling.max(),
            }
        };
        harms.into_iter().map(of_one).sum()
    }
}

/// A plan so far.
#[derive(Clone)]
pub(super) struct Node<'a> {
    pub(super) round: usize,
    pub(super) situation: usize,
    pub(super) resources: Resources<'a>,
    walk: Walk,
    /// Of the uses since its turn started.
    pub(super) gained: Yield,
}

/// What is known of one situation.
struct Known<'a> {
    outlook: Outlook<'a>,
    means: Means,
    /// Where each member leads, and then the end of the turn.
    edges: Vec<Option<(usize, Yield)>>,
}

pub(super) struct Tree<'a> {
    pub(super) pool: &'a Pool<'a>,
    pub(super) question: Question,
    known: Vec<Known<'a>>,
    positions: FxHashMap<Situation, usize>,
}

/// Hears of each legal turn, with its uses.
pub(super) type Visitor<'v, 'a> =
    &'v mut dyn FnMut(&mut Tree<'a>, &Node<'a>, &Uses, &mut Budget) -> Result<(), Exhausted>;

impl<'a> Tree<'a> {
    /// With the start of the first turn.
    pub(super) fn new(pool: &'a Pool<'a>, question: Question) -> (Self, Node<'a>) {
        let mut tree = Self {
            pool,
            question,
            known: Vec::new(),
            positions: FxHashMap::default(),
        };
        let root = Node {
            round: 0,
            situation: tree.position_of(Outlook::without_a_kill(pool.stage())),
            resources: Resources::new(&pool.scenario.caster),
            walk: pool.walk_of(0),
            gained: Yield::default(),
        };
        let root = tree.with_its_means(root);
        (tree, root)
    }

    fn position_of(&mut self, mut outlook: Outlook<'a>) -> usize {
        *self.positions.entry(outlook.forget()).or_insert_with(|| {
            self.known.push(Known {
                means: Means::sure(&outlook),
                edges: vec![None; self.pool.positions().len() + 1],
                outlook,
            });
            self.known.len() - 1
        })
    }

    fn edge(
        &mut self,
        from: usize,
        index: usize,
        budget: &mut Budget,
    ) -> Result<(usize, Yield), Exhausted> {
        if let Some(edge) = self.known[from].edges[index] {
            return Ok(edge);
        }
        budget.spend(NEW_STEP)?;
        if self.known.len() >= MOST_SITUATIONS {
            return Err(Exhausted);
        }
        let mut outlook = self.known[from].outlook.clone();
        let gained = if index < self.pool.positions().len() {
            self.question.yield_of([&outlook.play(index)])
        } else {
            let harms = outlook.end_round();
            outlook.start_turn();
            self.question.yield_of(&harms)
        };
        let edge = (self.position_of(outlook), gained);
        self.known[from].edges[index] = Some(edge);
        Ok(edge)
    }

    /// What is in a node's hand is part of its turn's start, so it must not wait for the next use.
    fn with_its_means(&self, mut node: Node<'a>) -> Node<'a> {
        self.known[node.situation]
            .means
            .apply_to(&mut node.resources);
        node
    }

    /// The start of the next turn, and all that the round came to.
    pub(super) fn end_round(
        &mut self,
        node: &Node<'a>,
        budget: &mut Budget,
    ) -> Result<(Node<'a>, Yield), Exhausted> {
        budget.spend(2 * STEP)?;
        let (situation, gained) = self.edge(node.situation, self.pool.positions().len(), budget)?;
        let mut next = Node {
            round: node.round + 1,
            situation,
            resources: node.resources.clone(),
            walk: self.pool.walk_of(node.round + 1),
            gained: Yield::default(),
        };
        next.resources.start_turn();
        Ok((self.with_its_means(next), node.gained + gained))
    }

    /// Visits a turn so far and every way to go on with it, but for orders that another beats.
    pub(super) fn each_turn(
        &mut self,
        node: &Node<'a>,
        uses: &mut Uses,
        rules: &OrderRules<'_>,
        budget: &mut Budget,
        visit: Visitor<'_, 'a>,
    ) -> Result<(), Exhausted> {
        let pool = self.pool;
        budget.spend(STEP * (2 + pool.positions().len() / 3))?;
        visit(self, node, uses, budget)?;
        if uses.len() >= Scenario::MAX_STEPS {
            return Ok(());
        }
        let means = self.known[node.situation].means;
        for position in pool.positions() {
            if !means.allow(pool.item(position), &node.resources)
                || !rules.may_help(position)
                || rules.should_overtake(uses, position)
            {
                continue;
            }
            let mut next = node.clone();
            if pool.pay(position, &mut next.resources, &mut next.walk, means) {
                let (situation, gained) = self.edge(node.situation, position.into(), budget)?;
                next.situation = situation;
                next.gained = node.gained + gained;
                uses.push(position);
                self.each_turn(&self.with_its_means(next), uses, rules, budget, visit)?;
                uses.pop();
            }
        }
        Ok(())
    }
}
