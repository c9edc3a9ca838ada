use super::actions::{Pointing, Viewing};
use super::stage::Transport;
use super::view::Steering;
use crate::look::Vantage;
use crate::viewer::mode::Mode;
use crate::viewer::widgets::keys::{Line, keys};

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Replay, "Play or pause", NONE: Space => Transport::PlayOrPause;
        Replay, "Step back, forward", NONE: ArrowLeft => Transport::Back, ArrowRight => Transport::Forward;
        Replay, "Previous, next turn", NONE: PageUp => Transport::PreviousTurn, PageDown => Transport::NextTurn;
        Replay, "Start, end", NONE: Home => Transport::Start, End => Transport::End;
        Replay, "Slower, faster", NONE: Comma => Viewing::Slower, Period => Viewing::Faster;
        Play, "Choose a place", NONE:
            W => Pointing::Move([0, 1]), A => Pointing::Move([-1, 0]),
            S => Pointing::Move([0, -1]), D => Pointing::Move([1, 0]);
        Play, "Play there", NONE: Enter => Pointing::Click;
        Camera, "Orbit (or drag)", SHIFT:
            ArrowLeft => Steering::Turn([-10.0, 0.0]), ArrowRight => Steering::Turn([10.0, 0.0]),
            ArrowUp => Steering::Turn([0.0, 8.0]), ArrowDown => Steering::Turn([0.0, -8.0]);
        Camera, "Pan (or right-drag)", SHIFT:
            W => Steering::Pan([0.0, 0.05]), A => Steering::Pan([-0.05, 0.0]),
            S => Steering::Pan([0.0, -0.05]), D => Steering::Pan([0.05, 0.0]);
        Camera, "Zoom (or scroll)", NONE:
            Minus => Steering::Zoom(0.8), Plus => Steering::Zoom(1.25), Equals => Steering::Zoom(1.25);
        Camera, "Corner, front, top", NONE:
            Num1 => Steering::Go(Vantage::Corner), Num2 => Steering::Go(Vantage::Front),
            Num3 => Steering::Go(Vantage::Top);
        Camera, "Reset", NONE: R => Steering::Reset;
        Window, "Replay, Play, Compare", COMMAND: Num1 => Mode::Replay, Num2 => Mode::Play, Num3 => Mode::Compare;
    }
}
