//! A review as JSON. Entities go by the ids of their report.

use leekodds_core::Chance;
use leekodds_game::{Stat, Step};
use leekodds_replay::{Luck, Scene, Turn, Use, Who};
use leekodds_review::{Danger, Grade, Kill, Moment, Move, Verdict};
use leekodds_words::internal::Narrator;
use serde_json::{Map, Value, json};

pub(super) fn fight(narrator: Narrator<'_>) -> Value {
    let Narrator {
        replay, verdicts, ..
    } = narrator;
    let writer = Writer(narrator);
    let entity = |who: Who| {
        let entity = &replay.end.entities[who];
        let items = Vec::from_iter(replay.items[who].iter().map(|item| &item.key));
        json!({"id": entity.id, "name": entity.name, "team": entity.team, "items_seen": items})
    };
    let side = |team| {
        let mut luck = luck(&replay.luck_of_team(team));
        luck["team"] = team.into();
        luck
    };
    let moment = |moment: Moment| {
        let turn = &replay.turns[moment.turn];
        json!({
            "turn": turn.start.round, "entity": writer.id(turn.actor),
            "kind": <&str>::from(moment.happening), "text": narrator.moment(moment),
        })
    };
    let turns = replay.turns.iter().zip(verdicts);
    json!({
        "id": replay.id,
        "winner": replay.winner,
        "entities": Value::from_iter(replay.end.everyone().map(entity)),
        "final_lives": writer.lives(&replay.end),
        "deaths": writer.ids(&replay.deaths),
        "amounts": replay.amounts,
        "unexplained": replay.unexplained,
        "warnings": narrator.warnings(),
        "moments": Value::from_iter(Moment::all(replay, verdicts).into_iter().map(moment)),
        "luck": Value::from_iter(replay.teams().into_iter().map(side)),
        "turns": Value::from_iter(turns.map(|(turn, verdict)| writer.turn(turn, verdict))),
    })
}

fn luck(luck: &Luck) -> Value {
    json!({
        "rolls": luck.rolls, "mean_roll": luck.mean_roll(),
        "criticals": luck.criticals, "expected_criticals": luck.expected_criticals,
        "life_by_rolls": luck.life_by_rolls, "life_by_criticals": luck.life_by_criticals,
    })
}

fn used(used: &Use) -> Value {
    let item = used.item.as_ref().map(|item| &item.key);
    json!({"item": item, "critical": used.critical, "cell": used.aim, "roll": used.roll})
}

struct Writer<'a>(Narrator<'a>);

impl Writer<'_> {
    fn id(&self, who: Who) -> i64 {
        self.0.replay.end.entities[who].id
    }

    fn ids(&self, entities: &[Who]) -> Vec<i64> {
        entities.iter().map(|&who| self.id(who)).collect()
    }

    fn lives(&self, scene: &Scene) -> Map<String, Value> {
        let joined = scene
            .everyone()
            .filter(|&who| scene.conditions[who].has_joined);
        joined
            .map(|who| (self.id(who).to_string(), scene.conditions[who].life.into()))
            .collect()
    }

    fn turn(&self, turn: &Turn, verdict: &Verdict) -> Value {
        let stats = turn.start_cell().map(|_| turn.start.stats(turn.actor));
        let stat = |stat: Stat| stats.map(|stats| stats[stat]);
        let kill = |kill: &Kill| self.kill(turn.actor, kill);
        let played = verdict.played.map(|played| {
            let [kill, by_tick] = [played.kill, played.kill_by_tick].map(Chance::value);
            json!({"target": self.id(played.victim), "kill": kill, "kill_next_turn": by_tick})
        });
        json!({
            "turn": turn.start.round,
            "entity": self.id(turn.actor),
            "cell": turn.start_cell(),
            "lives": self.lives(&turn.start),
            "tp": stat(Stat::Tp),
            "mp": stat(Stat::Mp),
            "strength": stat(Stat::Strength),
            "uses": Value::from_iter(turn.uses().map(used)),
            "tp_spent": turn.tp_spent,
            "end_cell": turn.end_cell,
            "died_at_start": self.ids(&turn.died_at_start),
            "died": self.ids(&turn.died),
            "best": verdict.best.as_ref().map(kill),
            "best_next_turn": verdict.best_by_tick.as_ref().map(kill),
            "proven": !verdict.is_unfinished,
            "played": played,
            "missed": verdict.grade == Grade::Missed,
            "grade": verdict.grade,
            "danger": verdict.danger.as_ref().map(|danger| self.danger(danger)),
            "doubts": Value::from_iter(verdict.doubts.iter().map(|doubt| self.0.doubt(doubt))),
        })
    }

    fn kill(&self, attacker: Who, kill: &Kill) -> Value {
        let instruction = |it: &Move| match it {
            Move::Walk(path) => json!({"walk": path[1..]}),
            Move::Use { item, aim, .. } => json!({"item": item, "cell": aim}),
        };
        json!({
            "kill": kill.chance.value(),
            "combo": Vec::from_iter(kill.combo()),
            "cell": kill.cell,
            "target": self.id(kill.victim),
            "steps": Value::from_iter(kill.steps(attacker, self.0.data).iter().map(Step::to_json)),
            "moves": Value::from_iter(kill.moves.iter().map(instruction)),
        })
    }

    fn danger(&self, danger: &Danger) -> Value {
        let threat = danger.threat.as_ref();
        let refuge = danger.refuge.as_ref();
        json!({
            "kill": threat.map_or(0.0, |(_, kill)| kill.chance.value()),
            "by": threat.map(|(reply, _)| self.id(self.0.replay.turns[*reply].actor)),
            "combo": threat.map(|(_, kill)| Vec::from_iter(kill.combo())),
            "safe_cell": refuge.map(|refuge| refuge.cell()),
            "safe_after_uses": refuge.map(|refuge| refuge.keeps_its_uses),
            "proven": !danger.is_unfinished,
        })
    }
}
