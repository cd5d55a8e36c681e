//! The games' pictures: which sprites of which sheet show what. `docs/sprites.md` has the layouts.

use std::sync::OnceLock;

use crate::games::hangman::{Lives, Picture};
use crate::sprite::{Scene, Sheet};

/// Each sheet's name and file, and the height and width of its sprites.
const SHEETS: [(&str, &[u8], usize, usize); 7] = [
    ("gallows", include_bytes!("../art/gallows.png"), 32, 32),
    ("snowman", include_bytes!("../art/snowman.png"), 32, 32),
    ("balloons", include_bytes!("../art/balloons.png"), 32, 32),
    ("dice", include_bytes!("../art/dice.png"), 16, 16),
    ("title", include_bytes!("../art/title.png"), 14, 64),
    ("icons", include_bytes!("../art/icons.png"), 16, 16),
    ("scenes", include_bytes!("../art/scenes.png"), 20, 24),
];

/// The steps of a Hangman picture, after the one with no misses.
const STEPS: usize = 12;

/// One sprite of a built-in sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Art {
    sheet: usize,
    sprite: usize,
}

/// The menu icons, in the order of their sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Hangman = 1,
    Scramble,
    Dice,
    Daily,
    List,
    Stats,
    Room,
    Share,
}

impl Art {
    pub const TITLE: Self = Self { sheet: 4, sprite: 1 };

    /// The picture for so many misses or, once it is known whether the round was `won`, its end.
    pub fn hangman(lives: Lives, won: Option<bool>) -> Self {
        let sprite = match won {
            None => 2 + lives.step(STEPS),
            Some(true) => 15,
            Some(false) => 16,
        };
        Self { sheet: lives.picture as usize, sprite }
    }

    /// A picture at its happiest, to choose it by.
    pub fn preview(picture: Picture) -> Self {
        Self { sheet: picture as usize, sprite: 15 }
    }

    pub fn die(face: usize) -> Self {
        Self { sheet: 3, sprite: face.clamp(1, 6) }
    }

    /// A die in the air, at some frame of its roll.
    pub fn tumbling(frame: usize) -> Self {
        Self { sheet: 3, sprite: 7 + frame % 6 }
    }

    pub fn icon(icon: Icon) -> Self {
        Self { sheet: 5, sprite: icon as usize }
    }

    /// The trophy, or the sleeping cat.
    pub fn ending(won: bool) -> Self {
        Self { sheet: 6, sprite: if won { 1 } else { 2 } }
    }

    /// The sprite that has this [`Self::name`].
    pub fn named(name: &str) -> Option<Self> {
        let (sheet, sprite) = name.split_once('-')?;
        let art =
            Self { sheet: SHEETS.iter().position(|s| s.0 == sheet)?, sprite: sprite.parse().ok()? };
        (1..=art.sheet().sprites()).contains(&art.sprite).then_some(art)
    }

    /// Such as `dice-3`.
    pub fn name(self) -> String {
        format!("{}-{}", SHEETS[self.sheet].0, self.sprite)
    }

    /// Width and height, in pixels.
    pub fn size(self) -> (usize, usize) {
        (SHEETS[self.sheet].3, SHEETS[self.sheet].2)
    }

    /// The sprite, over its backdrop if its sheet has one.
    pub fn scene(self) -> Scene<'static> {
        let behind = if self.sheet < Picture::ALL.len() { 1 } else { self.sprite };
        let scene =
            self.sheet().scene([[behind]]).and_then(|scene| scene.foreground([[self.sprite]]));
        scene.expect("the built-in sheets have all their sprites")
    }

    fn sheet(self) -> &'static Sheet {
        static READ: [OnceLock<Sheet>; SHEETS.len()] = [const { OnceLock::new() }; SHEETS.len()];
        let (_, png, height, width) = SHEETS[self.sheet];
        READ[self.sheet].get_or_init(|| {
            Sheet::from_png(png, height, width).expect("the built-in sheets are PNGs").transparent()
        })
    }
}
