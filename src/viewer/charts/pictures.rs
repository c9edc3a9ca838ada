use bevy_egui::egui::cache::FramePublisher;
use bevy_egui::egui::{Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, Ui, pos2};
use pegline_picture::Picture;

/// By picture and longest side. One that a frame does not set again is dropped.
type Textures = FramePublisher<(Picture, u32), TextureHandle>;

/// Its texture is near the size that it is shown at, since egui has no mipmaps to smooth it by.
pub(crate) fn paint_picture(ui: &Ui, room: Rect, picture: &Picture) {
    let side = (room.size().max_elem() * ui.pixels_per_point()) as u32;
    let key = (picture.clone(), side.clamp(1, Picture::SLIDE).next_power_of_two());
    let known = ui.memory_mut(|memory| memory.caches.cache::<Textures>().get(&key).cloned());
    let texture = known.unwrap_or_else(|| {
        let (size, pixels) = picture.pixels(key.1);
        let image = ColorImage::from_rgba_unmultiplied(size.map(|it| it as usize), &pixels);
        ui.ctx().load_texture("picture", image, TextureOptions::LINEAR)
    });
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    ui.painter().image(texture.id(), room, whole, Color32::WHITE);
    ui.memory_mut(|memory| memory.caches.cache::<Textures>().set(key, texture));
}
