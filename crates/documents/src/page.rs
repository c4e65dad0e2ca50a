use strum::{IntoStaticStr, VariantArray};

/// A route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "`docs/page.md` describes each")]
pub enum Page {
    #[default]
    Odds,
    Best,
    Items,
    Build,
    Review,
    Code,
    Luck,
    Paragon,
}

impl Page {
    /// What links call it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The page that links call this.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|it| it.key() == key)
    }

    /// Whether it shows the leeks of the [`Workspace`](crate::Workspace).
    pub fn is_about_leeks(self) -> bool {
        self.is_about_leek_wars() && !matches!(self, Self::Review | Self::Code)
    }

    /// Whether it is about that game, and not about others.
    pub fn is_about_leek_wars(self) -> bool {
        !matches!(self, Self::Luck | Self::Paragon)
    }
}
