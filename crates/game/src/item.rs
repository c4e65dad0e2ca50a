use strum::{FromRepr, IntoStaticStr, VariantArray};

use crate::{Effect, Passive, Side};

/// A weapon or a chip.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// What scenarios call it, such as `machine_gun`.
    pub key: String,
    /// What players call it.
    pub names: Names,
    /// The number by which the game's API knows it.
    pub id: Option<u32>,
    /// The number by which fight reports know it.
    #[doc(hidden)]
    pub template: Option<u32>,
    /// Whether it must be in hand to be used.
    pub weapon: bool,
    /// The level that unlocks it.
    pub level: u32,
    /// The TP that one use costs.
    pub cost: u32,
    /// The least distance to the cell aimed at.
    pub min_range: u32,
    /// The greatest such distance; 0 centres the item on its caster.
    pub max_range: u32,
    /// The directions in which it can be aimed, as a mask: 1 straight, 2 diagonal, 4 any other.
    #[doc(hidden)]
    pub launch_type: u8,
    /// Whether it needs a line of sight to the cell aimed at.
    #[doc(hidden)]
    pub line_of_sight: bool,
    /// The cells it reaches around that one.
    pub area: Area,
    /// The most uses in a turn, if it has such a cap.
    pub max_uses: Option<u32>,
    /// The turns before it can be used again; -1 is once a fight.
    pub cooldown: i32,
    /// The first rounds of a fight in which it cannot be used.
    #[doc(hidden)]
    pub initial_cooldown: u32,
    /// Whether the whole team shares its cooldown.
    #[doc(hidden)]
    pub team_cooldown: bool,
    /// Whether only bosses or plants can equip it.
    pub boss: bool,
    /// Whether it is a forgotten weapon, of which a leek carries at most one.
    pub forgotten: bool,
    /// Whether it has a passive effect.
    pub passive: bool,
    /// What that effect is, where the data says.
    #[doc(hidden)]
    pub passives: Vec<Passive>,
    /// The offset that steps take by default, where a board leaves no closer aim. No file holds it.
    #[doc(hidden)]
    pub forced_offset: Option<u32>,
    /// What a use does, in order.
    pub lines: Vec<Line>,
}

/// A name in each of some languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(pub Vec<(String, String)>);

impl Names {
    /// The name in `language`, or else in the first language that has one.
    pub fn get(&self, language: &str) -> Option<&str> {
        let entry = self
            .0
            .iter()
            .find(|(code, _)| code == language)
            .or(self.0.first());
        entry.map(|(_, name)| name.as_str())
    }

    /// The name in every language.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, name)| name.as_str())
    }
}

/// One effect of an item.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// What it does.
    pub effect: Effect,
    /// Its base at the lowest draw.
    pub min: f64,
    /// Its base at the highest draw.
    pub max: f64,
    /// How long it lasts; 0 is not at all, and -1 for ever.
    pub turns: i16,
    /// Which leeks in the area it applies to.
    pub targets: Targets,
    /// The game's own mask, where it says more than `targets`.
    mask: Option<u8>,
    /// Whether it adds to an earlier use instead of replacing it.
    pub stacks: bool,
    /// Whether its amount is multiplied by the number of leeks reached.
    pub per_target: bool,
    /// Whether it lands on the caster, whoever is in the area.
    pub on_caster: bool,
    /// Whether it skips a leek that already bears an effect of the item.
    pub once: bool,
    /// Whether an ordinary debuff leaves it whole.
    pub irreducible: bool,
}

/// The leeks of a duel that a line can apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Targets {
    /// Either leek.
    Both,
    /// Only the caster's enemy.
    Enemy,
    /// Only the caster.
    Caster,
    /// Only allies or summons, so nobody in a duel.
    Others,
}

impl Targets {
    /// From the game's mask: 1 enemies, 2 allies, 4 the caster, 8 leeks, 16 summons.
    pub fn from_mask(mask: u32) -> Self {
        // The caster is its own ally, so it needs both bits.
        match (mask & 0b1001 == 0b1001, mask & 0b1110 == 0b1110) {
            (true, true) => Self::Both,
            (true, false) => Self::Enemy,
            (false, true) => Self::Caster,
            (false, false) => Self::Others,
        }
    }

    /// The mask that most of the game's lines with these targets have.
    fn usual_mask(self) -> u8 {
        match self {
            Self::Both => 31,
            Self::Enemy => 29,
            Self::Caster => 30,
            Self::Others => 22,
        }
    }

    pub(crate) fn include(self, side: Side) -> bool {
        matches!(
            (self, side),
            (Self::Both, _) | (Self::Enemy, Side::Target) | (Self::Caster, Side::Caster)
        )
    }
}

/// The shape of the cells an item reaches, numbered as in the game. A digit is a radius.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[repr(u8)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name is its shape")]
pub enum Area {
    Cell = 1,
    Laser,
    Diamond1,
    Diamond2,
    Diamond3,
    Plus2,
    Plus3,
    Cross1,
    Cross2,
    Cross3,
    Square1,
    Square2,
    FirstInLine,
    Enemies,
    Allies,
}

impl Area {
    /// The distances from the centre at which the effect is weaker, or none if it never is.
    pub fn offsets(self) -> &'static [u32] {
        match self {
            Self::Cell | Self::Laser | Self::FirstInLine | Self::Enemies | Self::Allies => &[],
            Self::Diamond1 => &[1],
            Self::Diamond2 | Self::Plus2 | Self::Square1 => &[1, 2],
            Self::Diamond3 | Self::Plus3 => &[1, 2, 3],
            Self::Cross1 => &[2],
            Self::Cross2 => &[2, 4],
            Self::Cross3 => &[2, 4, 6],
            Self::Square2 => &[1, 2, 3, 4],
        }
    }

    /// The area factor at a distance from the centre, or `None` if no cell lies there.
    pub(crate) fn factor(self, offset: u32) -> Option<f64> {
        match self {
            Self::Laser | Self::FirstInLine | Self::Enemies | Self::Allies => Some(1.0),
            _ => (offset == 0 || self.offsets().contains(&offset))
                .then(|| 1.0 - f64::from(offset) * 0.2),
        }
    }
}

impl Line {
    /// The most that a base can be.
    pub const LIMIT: f64 = 100_000.0;
    pub(crate) const WHOLE_MASK: u8 = 0b1_1111;

    /// A line with no modifier, which lasts a turn if its effect needs to last.
    pub fn new(effect: Effect, min: f64, max: f64) -> Self {
        Self {
            effect,
            min,
            max,
            turns: effect.must_last().into(),
            targets: Targets::Both,
            mask: None,
            stacks: false,
            per_target: false,
            on_caster: false,
            once: false,
            irreducible: false,
        }
    }

    /// The game's mask of its targets, which also tells allies from summons.
    #[doc(hidden)]
    pub fn mask(&self) -> u8 {
        self.unusual_mask().unwrap_or(self.targets.usual_mask())
    }

    /// Whether it applies to a leek that stands in its area.
    #[doc(hidden)]
    pub fn reaches(&self, side: Side) -> bool {
        self.targets.include(side) && !(self.on_caster && side == Side::Caster)
    }

    /// Sets its targets from the game's mask.
    #[doc(hidden)]
    pub fn set_mask(&mut self, mask: u32) {
        self.targets = Targets::from_mask(mask);
        self.mask =
            Some(mask as u8 & Self::WHOLE_MASK).filter(|&mask| mask != self.targets.usual_mask());
    }

    /// A mask stops counting once `targets` is set to something else.
    pub(crate) fn unusual_mask(&self) -> Option<u8> {
        self.mask
            .filter(|&mask| Targets::from_mask(mask.into()) == self.targets)
    }

    /// Each modifier's name and switch, in the order of the game's bits.
    pub fn modifiers(&mut self) -> [(&'static str, &mut bool); 5] {
        [
            ("stacks", &mut self.stacks),
            ("per_target", &mut self.per_target),
            ("on_caster", &mut self.on_caster),
            ("once", &mut self.once),
            ("irreducible", &mut self.irreducible),
        ]
    }
}

impl Item {
    /// The most lines that an item can have.
    pub const MAX_LINES: usize = 16;
    /// The most characters in a name.
    pub const MAX_NAME: usize = leekodds_input::internal::MAX_NAME;

    /// A free chip that does nothing, at any range.
    pub fn new(key: &str) -> Self {
        Self {
            key: key.to_owned(),
            names: Names::default(),
            id: None,
            template: None,
            weapon: false,
            level: 1,
            cost: 0,
            min_range: 0,
            max_range: 50,
            launch_type: 7,
            line_of_sight: true,
            area: Area::Cell,
            max_uses: None,
            cooldown: 0,
            initial_cooldown: 0,
            team_cooldown: false,
            boss: false,
            forgotten: false,
            passive: false,
            passives: Vec::new(),
            forced_offset: None,
            lines: Vec::new(),
        }
    }

    /// Its name in a language, or else its key.
    pub fn name(&self, language: &str) -> &str {
        self.names.get(language).unwrap_or(&self.key)
    }

    /// The most uses in one turn, which any cooldown makes 1.
    pub fn uses_per_turn(&self) -> Option<u32> {
        if self.cooldown == 0 {
            self.max_uses
        } else {
            Some(1)
        }
    }

    /// Whether one of its lines is of that effect.
    #[doc(hidden)]
    pub fn has(&self, effect: Effect) -> bool {
        self.lines.iter().any(|line| line.effect == effect)
    }

    /// Whom a player would aim it at: the enemy if it harms or counts enemies.
    pub fn default_aim(&self) -> Side {
        let hostile = |line: &Line| {
            line.targets.include(Side::Target)
                && if line.on_caster {
                    line.per_target
                } else {
                    line.harms()
                }
        };
        if self.lines.iter().any(hostile) {
            Side::Target
        } else {
            Side::Caster
        }
    }

    /// The offset a player would take: the enemy cannot stand on an attack centred on the caster.
    pub fn default_offset(&self) -> u32 {
        let centred_attack = self.max_range == 0 && self.default_aim() == Side::Target;
        let nearest = self.area.offsets().first().filter(|_| centred_attack);
        self.forced_offset.or(nearest.copied()).unwrap_or(0)
    }
}
