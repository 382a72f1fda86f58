//! What a person chooses when asking for a new map.

/// Declares an enum, with the words that menus show for it.
macro_rules! choice {
    ($(#[$doc:meta])* $kind:ident { $($(#[$mark:meta])? $variant:ident $name:literal $hint:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $kind {
            $(#[doc = $hint] $(#[$mark])? $variant,)+
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name on the command line.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// Its name in a menu.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$variant => stringify!($variant),)+ }
            }

            pub const fn hint(self) -> &'static str {
                match self { $(Self::$variant => $hint,)+ }
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.name() == name)
            }
        }
    };
}

choice! {
    /// A way of making land.
    Theme {
        #[default]
        Meadows "meadows" "Sunny plains and dim woods, with rivers that run from hills to lakes.",
        Archipelago "archipelago" "Islands joined by sandbars, so that each breeds its own kinds.",
        Caverns "caverns" "Dark, winding caves, with gardens where the roof has fallen in.",
        Desert "desert" "Bright dunes that are hard to cross, between mesas and oases.",
        Volcanic "volcanic" "Rich green valleys among cones of ash and streams of lava.",
        Tundra "tundra" "Snowfields and pines on a sheet of ice that is breaking up.",
    }
}

choice! {
    /// The outline of a map.
    Shape {
        #[default]
        Rectangle "rectangle" "Land from corner to corner.",
        Circle "circle" "A round world, with no corners to hide in.",
    }
}

choice! {
    /// The sizes that menus offer. [`Map::generate`](super::Map::generate) takes others too.
    Size {
        Small "small" "90 x 60 tiles.",
        #[default]
        Medium "medium" "180 x 120 tiles.",
        Large "large" "270 x 180 tiles.",
        Huge "huge" "400 x 300 tiles.",
    }
}

impl Size {
    /// Its width and height.
    pub const fn tiles(self) -> (u32, u32) {
        match self {
            Self::Small => (90, 60),
            Self::Medium => (180, 120),
            Self::Large => (270, 180),
            Self::Huge => (400, 300),
        }
    }
}
