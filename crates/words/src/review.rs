//! A fight's review in words.

use leekodds_core::Chance;
use leekodds_game::{GameData, Horizon};
use leekodds_replay::{Doubt, Kind, Replay, Turn, Who};
use leekodds_review::{Danger, Happening, Kill, Moment, Verdict};

use crate::{Arg, Words};

/// Tells one fight in one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// The language.
    pub words: Words,
    /// The fight.
    pub replay: &'a Replay,
    /// The verdicts on its turns, or on the first of them.
    pub verdicts: &'a [Verdict],
    /// What names its items.
    pub data: &'a GameData,
}

impl Narrator<'_> {
    fn say<const N: usize>(&self, id: &str, args: [(&str, String); N]) -> String {
        self.words
            .say(id, &args.map(|(name, text)| (name, Arg::Text(text))))
    }

    /// An entity's name. A report gives a bulb by its chip's key, and a chest by a key too.
    pub fn name(&self, who: Who) -> String {
        let entity = &self.replay.end.entities[who];
        match entity.kind {
            Kind::Summon => self.words.item(&entity.name, self.data).to_owned(),
            Kind::Other if entity.name.ends_with("_chest") => self.say("chest", []),
            Kind::Leek | Kind::Other => entity.name.clone(),
        }
    }

    /// A team, by its leek or by its first.
    pub fn team(&self, team: u32) -> String {
        let entities = self.replay.end.entities.iter();
        let members =
            Vec::from_iter(entities.filter(|it| it.team == team && it.kind != Kind::Summon));
        let first = members
            .iter()
            .find(|it| it.kind == Kind::Leek)
            .or(members.first());
        let name = first.map_or(format!("#{team}"), |it| it.name.clone());
        if members.len() > 1 {
            self.say("team_of", [("name", name)])
        } else {
            name
        }
    }

    /// Who fought.
    pub fn title(&self) -> String {
        let mut teams = self.replay.teams().into_iter().map(|team| self.team(team));
        let one = teams.next().unwrap_or_default();
        match Vec::from_iter(teams).join(", ") {
            other if other.is_empty() => one,
            other => self.say("versus", [("one", one), ("other", other)]),
        }
    }

    /// How it ended.
    pub fn outcome(&self) -> String {
        let turn = ("turn", self.replay.end.round.to_string());
        match self.replay.winner {
            Some(team) => self.say("won_on_turn", [("winner", self.team(team)), turn]),
            None => self.say("ended_on_turn", [turn]),
        }
    }

    /// Such as "an 82%".
    fn a_chance(&self, chance: Chance) -> String {
        let whole = (100.0 * chance.value()).round();
        // English says "an" before eight, eleven, eighteen and eighty.
        let lead = if whole < 20.0 {
            whole
        } else {
            whole - whole % 10.0
        };
        let args = [
            ("lead", lead.into()),
            ("percent", self.words.whole_odds(chance).into()),
        ];
        self.words.say("a_chance", &args)
    }

    /// Such as "an 82% kill". It names any victim that is given.
    pub fn odds(&self, victim: Option<Who>, chance: Chance, horizon: Horizon) -> String {
        let mut kill = if chance.is_certain() {
            self.say("a_certain_kill", [])
        } else {
            self.say("a_kill", [("chance", self.a_chance(chance))])
        };
        if let Some(victim) = victim {
            kill = self.say("on_victim", [("kill", kill), ("victim", self.name(victim))]);
        }
        if horizon != Horizon::Now {
            kill = self.say("by_next_tick", [("kill", kill)]);
        }
        kill
    }

    /// Where a kill is fired from.
    pub fn place(&self, turn: &Turn, kill: &Kill) -> String {
        if turn.start_cell() == Some(kill.cell) {
            return self.say("from_here", []);
        }
        let args = [
            ("cell", kill.cell.number().into()),
            ("cells", kill.cells_walked().into()),
        ];
        self.words.say("from_cell", &args)
    }

    /// Such as "an 82% kill (Protein, Axe ×2, from here)".
    pub fn kill(&self, turn: &Turn, kill: &Kill) -> String {
        let odds = (
            "kill",
            self.odds(turn.one_of_several(kill.victim), kill.chance, kill.horizon),
        );
        if kill.combo().next().is_none() {
            return self.say("by_poison_due", [odds]);
        }
        let combo = self.words.combo(kill.combo(), self.data);
        self.say(
            "with_combo",
            [odds, ("combo", combo), ("place", self.place(turn, kill))],
        )
    }

    /// Where a leek that was under threat could have gone.
    pub fn refuge(&self, danger: &Danger) -> String {
        let Some(refuge) = &danger.refuge else {
            return self.say("no_refuge", []);
        };
        let cell = ("cell", refuge.cell().number().to_string());
        self.say(
            if refuge.keeps_its_uses {
                "refuge_after_uses"
            } else {
                "refuge_instead"
            },
            [cell],
        )
    }

    /// A moment, with its turn.
    pub fn moment(&self, moment: Moment) -> String {
        let round = self.replay.turns[moment.turn].start.round;
        let turn = self.words.say("turn_number", &[("turn", round.into())]);
        self.words
            .at(&turn, &self.happening(moment).unwrap_or_default())
    }

    /// The same without its turn. It is `None` if the verdicts are not those that it came from.
    pub fn happening(&self, moment: Moment) -> Option<String> {
        let turn = &self.replay.turns[moment.turn];
        let verdict = self.verdicts.get(moment.turn);
        let leek = ("leek", self.name(turn.actor));
        Some(match moment.happening {
            Happening::Death(who) if turn.died_at_start.contains(&who) => {
                self.say("moment_death_by_tick", [("leek", self.name(who))])
            }
            Happening::Death(who) if who == turn.actor => self.say("moment_death", [leek]),
            Happening::Death(who) => self.say("moment_killed", [leek, ("victim", self.name(who))]),
            Happening::Missed | Happening::MissedByTick => self.miss(moment.turn, verdict?)?,
            Happening::Excused => self.say(
                "moment_excused",
                [leek, ("kill", self.kill(turn, verdict?.kill_at_stake()?))],
            ),
            Happening::Unlucky => {
                let played = verdict?.played?;
                let kill = self.odds(
                    turn.one_of_several(played.victim),
                    played.kill,
                    Horizon::Now,
                );
                self.say("moment_unlucky", [leek, ("kill", kill)])
            }
            Happening::Exposed => {
                let (reply, kill) = verdict?.needless_threat()?;
                let reply = &self.replay.turns[*reply];
                let kill = self.odds(None, kill.chance, kill.horizon);
                let exposed = self.say(
                    "moment_exposed",
                    [leek, ("enemy", self.name(reply.actor)), ("kill", kill)],
                );
                format!("{exposed} {}", self.refuge(verdict?.danger.as_ref()?))
            }
        })
    }

    fn miss(&self, index: usize, verdict: &Verdict) -> Option<String> {
        let turn = &self.replay.turns[index];
        let kill = verdict.kill_at_stake()?;
        let played = match verdict.played?.chance(kill.horizon) {
            chance if chance.is_possible() => {
                self.say("a_play", [("chance", self.a_chance(chance))])
            }
            _ => self.say("no_play", []),
        };
        let args = [
            ("leek", self.name(turn.actor)),
            ("kill", self.kill(turn, kill)),
            ("played", played),
        ];
        let mut sentences = vec![self.say("moment_missed", args)];
        if self.replay.dies_before_playing(index, kill.victim) {
            sentences.push(self.say("moment_for_nothing", [("victim", self.name(kill.victim))]));
        }
        Some(sentences.join(" "))
    }

    /// Why something may be wrong.
    pub fn doubt(&self, doubt: &Doubt) -> String {
        let gap = match doubt {
            Doubt::StrangeAction { code } => ("code", code.to_string()),
            Doubt::StrangeWeapon { template } | Doubt::StrangeChip { template } => {
                ("template", template.to_string())
            }
            Doubt::StrangeEffect { kind } => ("kind", kind.to_string()),
            Doubt::ItemChanged { item } => ("item", self.words.item(item, self.data).to_owned()),
            Doubt::Plant | Doubt::StrayAmount | Doubt::OffTheBoard | Doubt::Misplaced => {
                Default::default()
            }
        };
        self.say(&format!("doubt_{}", <&str>::from(doubt)), [gap])
    }

    /// All that may be wrong with the review.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.replay.doubts.iter().map(|it| self.doubt(it)));
        let turns = self.verdicts.iter().filter(|it| it.is_unfinished).count();
        if turns > 0 {
            warnings.push(
                self.words
                    .say("unfinished_turns", &[("turns", turns.into())]),
            );
        }
        warnings
    }
}

impl Words {
    /// A chance in whole percents, unless that would round it to an end or up to a half.
    #[doc(hidden)]
    pub fn whole_odds(self, chance: Chance) -> String {
        let percent = 100.0 * chance.value();
        if (1.0..49.5).contains(&percent) || (50.0..99.0).contains(&percent) {
            self.whole_share(chance.value())
        } else {
            self.odds(chance)
        }
    }

    /// A share in whole percents.
    #[doc(hidden)]
    pub fn whole_share(self, share: f64) -> String {
        self.share((100.0 * share).round() / 100.0)
    }

    /// Life gained or lost, with its sign.
    #[doc(hidden)]
    pub fn life_gained(self, life: f64) -> String {
        let life = life.round() as i64;
        let sign = if life > 0 { "+" } else { "" };
        format!("{sign}{}", self.whole(life))
    }
}
