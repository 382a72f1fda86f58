//! From a pointer, keys and sticks to commands.

use alloc::vec::Vec;

use tickreel_core::{PX, Seat, Vec2, internal::plane::sized, live::Hands};

use crate::{Command, Protozoa, Push, hue};

/// A click this far beyond a cell's wall gives a full push.
const REACH: i32 = 150 * PX;
/// The bits of the buttons that move the slider.
const REDDER: u32 = 1 << 1;
const BLUER: u32 = 1 << 2;
/// A stick's full travel.
const STICK: i32 = 256;

/// What the game's panels say: `push X Y` for a point of the board in pixels, `color N`, or a word.
pub(super) fn command(game: &Protozoa, seat: Seat, text: &str) -> Option<Command> {
    let mut words = text.split(' ');
    let word = words.next()?;
    let mut number = || words.next()?.parse::<i16>().ok();
    Some(match word {
        "push" => {
            let cell = game.cell_of(seat)?;
            let offset = Vec2::px(number()?.into(), number()?.into()) - cell.at;
            // A click on the cell itself lets it rest.
            let beyond = (offset.length() - cell.radius).max(0);
            Command::Push(Push::toward(sized(offset, beyond), REACH))
        }
        "color" => Command::Color(number()?.try_into().ok()?),
        "yes" | "no" => Command::Answer(word == "yes"),
        "split" => Command::Split,
        "travel" => Command::Travel,
        "join" => Command::Join { size: game.config.cell.base_size },
        "leave" => Command::Leave,
        _ => return None,
    })
}

/// A push or a colour that the seat has already is not worth recording.
pub(super) fn is_news(game: &Protozoa, seat: Seat, command: Command) -> bool {
    match (command, game.swimmer(seat)) {
        (Command::Push(push), Some(swimmer)) => push != swimmer.push,
        (Command::Color(wish), Some(swimmer)) => wish != swimmer.wish,
        _ => true,
    }
}

/// Keys and a stick push only while they are held.
#[derive(Default)]
pub(super) struct Keys {
    /// Whom they are pushing for, if anyone.
    held: Option<Seat>,
}

impl Keys {
    pub(super) fn play(
        &mut self,
        game: &Protozoa,
        seat: Seat,
        hands: Hands,
        commands: &mut Vec<(Seat, Command)>,
    ) {
        let Some(swimmer) = game.swimmer(seat) else { return };
        let holder = (hands.walk != Vec2::ZERO).then_some(seat);
        let released =
            core::mem::replace(&mut self.held, holder).filter(|&last| Some(last) != holder);
        commands.extend(released.map(|last| (last, Command::Push(Push::default()))));

        // A stick trembles, and each tremor would be a command.
        let push = Push::toward(hands.walk / 16 * 16, STICK);
        let wish = match hands.buttons & (REDDER | BLUER) {
            REDDER => swimmer.wish.saturating_sub(1),
            BLUER => (swimmer.wish + 1).min(hue::MOST),
            _ => swimmer.wish,
        };
        let wanted = holder.map(|_| Command::Push(push)).into_iter().chain([Command::Color(wish)]);
        commands.extend(wanted.filter(|&it| is_news(game, seat, it)).map(|it| (seat, it)));
    }
}
