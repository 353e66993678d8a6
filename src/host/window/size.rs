//! How large the window is at first.

/// On a plain monitor. It fits half of a projector's screen.
pub const USUAL_SIZE: (usize, usize) = (640, 720);

/// The usual size on a screen of that pixel ratio, or as much of it as there is `room` for.
pub fn first_size(room: (i32, i32), pixel_ratio: f32) -> (usize, usize) {
    let fitted = |usual: usize, room: i32| {
        // A screen that claims to have next to no room is not believed.
        ((usual as f32 * pixel_ratio) as usize).min(room.max(240) as usize)
    };
    (fitted(USUAL_SIZE.0, room.0), fitted(USUAL_SIZE.1, room.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_grows_with_the_screens_scale_and_never_past_its_edge() {
        assert_eq!(first_size((1920, 1000), 1.0), (640, 720));
        assert_eq!(first_size((1366, 689), 1.0), (640, 689));
        assert_eq!(first_size((1920, 950), 1.5), (960, 950));
        assert_eq!(first_size((3840, 2000), 2.0), (1280, 1440));
    }
}
