//! The games' pictures: which sprites of which sheet show what. `docs/sprites.md` has the layouts.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::sprite::{Scene, Sheet};

/// The files of `art/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
enum File {
    Gallows,
    Snowman,
    Balloons,
    Dice,
    Title,
    Icons,
    Scenes,
}

/// One sprite of a built-in sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art {
    file: File,
    sprite: usize,
}

/// What shows the lives running out.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Picture {
    #[default]
    Gallows,
    Snowman,
    Balloons,
}

/// How much of a picture is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives {
    pub picture: Picture,
    pub misses: usize,
    pub total: usize,
}

impl Art {
    pub const TITLE: Self = Self { file: File::Title, sprite: 1 };
    pub const DAILY: Self = Self::icon(4);
    pub const LIST: Self = Self::icon(5);
    pub const STATISTICS: Self = Self::icon(6);
    pub const ROOM: Self = Self::icon(7);
    pub const SHARE: Self = Self::icon(8);
    pub const LANGUAGE: Self = Self::icon(10);
    pub const CLASS: Self = Self::icon(11);

    /// A sprite of `icons.png`, from 1.
    pub const fn icon(sprite: usize) -> Self {
        Self { file: File::Icons, sprite }
    }

    pub fn die(face: usize) -> Self {
        Self { file: File::Dice, sprite: face.clamp(1, 6) }
    }

    /// A die in the air, at some frame of its roll.
    pub fn tumbling(frame: usize) -> Self {
        Self { file: File::Dice, sprite: 7 + frame % 6 }
    }

    /// The trophy, or the sleeping cat.
    pub fn ending(won: bool) -> Self {
        Self { file: File::Scenes, sprite: if won { 1 } else { 2 } }
    }

    /// Every sprite of every sheet.
    pub fn all() -> impl Iterator<Item = Self> {
        File::iter()
            .flat_map(|file| (1..=file.sheet().sprites()).map(move |sprite| Self { file, sprite }))
    }

    /// Width and height, in pixels.
    pub fn size(self) -> (usize, usize) {
        self.file.sprite_size()
    }

    /// The sprite, over its backdrop if its sheet has one.
    pub fn scene(self) -> Scene<'static> {
        let has_backdrop = Picture::iter().any(|picture| picture.file() == self.file);
        let behind = self.file.sheet().scene([[if has_backdrop { 1 } else { self.sprite }]]);
        let scene = behind.and_then(|scene| scene.foreground([[self.sprite]]));
        scene.expect("the built-in sheets have all their sprites")
    }
}

impl File {
    fn png(self) -> &'static [u8] {
        match self {
            Self::Gallows => include_bytes!("../art/gallows.png"),
            Self::Snowman => include_bytes!("../art/snowman.png"),
            Self::Balloons => include_bytes!("../art/balloons.png"),
            Self::Dice => include_bytes!("../art/dice.png"),
            Self::Title => include_bytes!("../art/title.png"),
            Self::Icons => include_bytes!("../art/icons.png"),
            Self::Scenes => include_bytes!("../art/scenes.png"),
        }
    }

    fn sprite_size(self) -> (usize, usize) {
        match self {
            Self::Gallows | Self::Snowman | Self::Balloons => (32, 32),
            Self::Dice | Self::Icons => (16, 16),
            Self::Title => (64, 14),
            Self::Scenes => (24, 20),
        }
    }

    fn sheet(self) -> &'static Sheet {
        static SHEETS: OnceLock<Vec<OnceLock<Sheet>>> = OnceLock::new();
        let sheets = SHEETS.get_or_init(|| Self::iter().map(|_| OnceLock::new()).collect());
        sheets[self as usize].get_or_init(|| {
            let (width, height) = self.sprite_size();
            let sheet = Sheet::from_png(self.png(), height, width);
            sheet.expect("the built-in sheets are PNGs").transparent()
        })
    }
}

impl Picture {
    /// The one for lessons and rooms.
    pub const GENTLE: Self = Self::Snowman;

    pub fn label(self) -> String {
        match self {
            Self::Gallows => t!("picture-gallows"),
            Self::Snowman => t!("picture-snowman"),
            Self::Balloons => t!("picture-balloons"),
        }
    }

    /// The picture at its happiest, to choose it by.
    pub fn preview(self) -> Art {
        Art { file: self.file(), sprite: 15 }
    }

    fn file(self) -> File {
        match self {
            Self::Gallows => File::Gallows,
            Self::Snowman => File::Snowman,
            Self::Balloons => File::Balloons,
        }
    }
}

impl Lives {
    pub fn left(self) -> usize {
        self.total.saturating_sub(self.misses)
    }

    /// How many of a picture's `steps` are drawn: some at the first miss, all only at the last.
    pub fn step(self, steps: usize) -> usize {
        (self.misses * steps / self.total).max(self.misses.min(1)).min(steps)
    }

    /// The picture for so many misses or, once it is known whether the round was `won`, its end.
    pub fn art(self, won: Option<bool>) -> Art {
        let sprite = match won {
            None => 2 + self.step(12),
            Some(true) => 15,
            Some(false) => 16,
        };
        Art { file: self.picture.file(), sprite }
    }
}
