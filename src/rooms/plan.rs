//! What a room is to play.

use serde::{Deserialize, Serialize};

use crate::art::Picture;
use crate::classes::Classes;
use crate::games;
use crate::kit::{Answers, Dealt, Game, Setup, lesson};
use crate::session::{Activity, Error, Player};
use crate::store::Class;
use crate::words::{Difficulty, LetterRules};

pub const MAX_ROUNDS: usize = 100;

/// Everything that is fixed when a room opens.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub host: String,
    /// The puzzles. A duel has none: its players set them.
    pub rounds: Vec<Setup>,
    /// The keyboard of a whole list.
    pub keys: Vec<String>,
    /// How long a round lasts, unless the host sets the pace by hand.
    pub seconds: Option<u32>,
    /// The rules of a duel's secrets.
    #[serde(default)]
    pub letters: LetterRules,
    /// The class whose names the players pick, and whose marks their rounds are.
    #[serde(default)]
    pub class: Option<Class>,
    /// What the host asked for, which deals another room like it.
    #[serde(default)]
    pub answers: Answers,
}

/// What a room is on, which its title is made from. A duel has none of these.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Topic {
    game: Option<String>,
    list: Option<String>,
    difficulty: Option<Difficulty>,
    /// The id of its class.
    pub(super) class: Option<String>,
}

impl Topic {
    /// What its words are called among a class's marks.
    pub(super) fn list(&self) -> String {
        self.list.clone().unwrap_or_else(|| self.title())
    }

    pub fn title(&self) -> String {
        let Some(game) = self.game.as_deref().and_then(games::named) else {
            return t!("duel-title");
        };
        let words =
            self.list.clone().unwrap_or_else(|| self.difficulty.unwrap_or_default().label());
        format!("{}: {words}", game.name())
    }
}

impl Plan {
    /// So many rounds of a game: on the list that is `given`, or else in its usual mode.
    pub fn deal(
        host: &mut Player,
        game: &'static dyn Game,
        given: &Answers,
        rounds: usize,
        seconds: Option<u32>,
    ) -> Result<(Self, Topic), Error> {
        let classes = Classes::new(host.store(), host.owner());
        let class = Some(given.text("class"))
            .filter(|id| !id.is_empty())
            .map(|id| classes.find(id))
            .transpose()?;
        let mut plan = Self { seconds, class, answers: given.clone(), ..Self::duel(host) };
        let mut given = given.clone().with("count", rounds);
        if !given.has("picture") {
            given.set("picture", <&str>::from(Picture::GENTLE));
        }
        let mode = if given.text("list").is_empty() {
            Activity::Game(game).mode(&Answers::default(), host)?
        } else {
            Activity::Lesson.mode(&Answers::default().with(Answers::MODE, game.id()), host)?
        };
        let answers = mode.complete(&given)?;

        let mut topic = Topic {
            game: Some(game.id().into()),
            list: None,
            difficulty: answers.get("difficulty"),
            class: plan.class.as_ref().map(|class| class.id.clone()),
        };
        while plan.rounds.len() < rounds {
            let Dealt::Round(setup) = host.deal(game, &mode, &answers)? else {
                return Err(Error::Missing);
            };
            if setup.kind() == lesson::KIND {
                let lesson: lesson::Setup = setup.read().ok_or(Error::Damaged)?;
                topic.list = lesson.list;
                return Ok((Self { rounds: lesson.rounds, keys: lesson.keys, ..plan }, topic));
            }
            plan.rounds.push(setup);
        }
        Ok((plan, topic))
    }

    pub fn has_leaderboard(&self) -> bool {
        !self.answers.is_on("no-leaderboard")
    }

    /// The names to pick from. Without any, players type their own.
    pub fn pupils(&self) -> &[String] {
        self.class.as_ref().map_or(&[], |class| &class.pupils)
    }

    pub fn duel(host: &Player) -> Self {
        Self {
            host: host.owner().into(),
            rounds: Vec::new(),
            keys: Vec::new(),
            seconds: None,
            letters: host.letters(),
            class: None,
            answers: Answers::default(),
        }
    }
}
