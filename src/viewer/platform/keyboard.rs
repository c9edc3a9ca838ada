//! bevy_egui gives every key of a frame the modifiers that are held at the frame's end. When frames
//! are slow, Ctrl+E would arrive as E. So a change of modifiers that follows a key waits a frame.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, hold_back_modifiers.before(InputSystems));
}

fn hold_back_modifiers(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(cursor.read(&messages).cloned());
    messages.clear();

    let is_modifier = |input: &KeyboardInput| {
        matches!(input.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta)
    };
    let before_first_key =
        waiting.iter().take_while(|input| is_modifier(input) || !input.state.is_pressed()).count();
    let ready = before_first_key
        + waiting.iter().skip(before_first_key).take_while(|input| !is_modifier(input)).count();
    messages.write_batch(waiting.drain(..ready));
    cursor.clear(&messages);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}
