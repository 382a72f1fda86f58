//! The kinds of gene, and the label that each bears.

use crate::encoding::named_enum;

named_enum! {
    /// A family of genes. Categoric crossover and controlled mutation keep within one.
    pub enum Label as "label" {
        Stem = "stem",
        Root = "root",
        Leaf = "leaf",
        Weapon = "weapon",
        Armour = "armour",
        Modifier = "modifier",
    }
}

named_enum! {
    /// A code has five bits for one, and a new one goes at the end.
    pub enum Kind as "gene" {
        Stalk = "stalk",
        Trunk = "trunk",
        Vine = "vine",
        Taproot = "taproot",
        Tuber = "tuber",
        Bramble = "bramble",
        Leaf = "leaf",
        Bloom = "bloom",
        Mooncap = "mooncap",
        Fern = "fern",
        Aloe = "aloe",
        Pod = "pod",
        Needle = "needle",
        Gourd = "gourd",
        Jaw = "jaw",
        Puff = "puff",
        Bark = "bark",
        Thorn = "thorn",
        Shell = "shell",
        Frost = "frost",
        Ember = "ember",
        Venom = "venom",
        Twin = "twin",
        Giant = "giant",
    }
}

impl Kind {
    pub const fn label(self) -> Label {
        match self {
            Self::Stalk | Self::Trunk | Self::Vine => Label::Stem,
            Self::Taproot | Self::Tuber | Self::Bramble => Label::Root,
            Self::Leaf | Self::Bloom | Self::Mooncap | Self::Fern | Self::Aloe => Label::Leaf,
            Self::Pod | Self::Needle | Self::Gourd | Self::Jaw | Self::Puff => Label::Weapon,
            Self::Bark | Self::Thorn | Self::Shell => Label::Armour,
            Self::Frost | Self::Ember | Self::Venom | Self::Twin | Self::Giant => Label::Modifier,
        }
    }

    /// Whether it does damage, as a weapon does.
    pub(crate) const fn hurts(self) -> bool {
        matches!(self.label(), Label::Weapon) || matches!(self, Self::Thorn | Self::Bramble)
    }

    /// What it does, for the lab.
    pub(crate) const fn about(self) -> &'static str {
        match self {
            Self::Stalk => {
                "Lifts leaves and weapons, which then work harder. Two stems up, a weapon reaches fliers."
            }
            Self::Trunk => "Lifts as a stalk does, and is tough.",
            Self::Vine => "What grows in front of it works a lane down; behind it, a lane up.",
            Self::Taproot => "Is tough, and forces a mole to come up in front of it.",
            Self::Tuber => "Makes sun under any sky.",
            Self::Bramble => "Scratches whoever is near, under the ground too.",
            Self::Leaf => "Makes a little sun by day.",
            Self::Bloom => "Makes much sun by day.",
            Self::Mooncap => "Makes much sun by night.",
            Self::Fern => "Quickens all of the plant's weapons.",
            Self::Aloe => "Heals the plant, and the four beside it.",
            Self::Pod => "Shoots peas down the lane.",
            Self::Needle => "Shoots light darts through three in a row, fliers too.",
            Self::Gourd => "Lobs heavy fruit over doors. It splashes.",
            Self::Jaw => "Bites hard at whoever is next to it.",
            Self::Puff => "Blows spores at everyone within four tiles, through doors.",
            Self::Bark => "Is very tough, and most of all in front.",
            Self::Thorn => "Pricks whoever bites the plant.",
            Self::Shell => "Softens every bite, and lets the plant outlast an ogre's club.",
            Self::Frost => "Its host's weapons slow what they hit. Ember cancels it.",
            Self::Ember => "Its host's weapons hit harder and stop healing. Frost cancels it.",
            Self::Venom => "Its host's weapons poison what they hit, which eats through plate.",
            Self::Twin => "Doubles its host, so that it works more often.",
            Self::Giant => "Enlarges its host, so that it works harder.",
        }
    }
}
