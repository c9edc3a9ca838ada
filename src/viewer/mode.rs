/// What the window is being used for. As an action, it goes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Replay,
    Play,
    Compare,
}
