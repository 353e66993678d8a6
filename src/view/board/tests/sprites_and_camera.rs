//! A rule's own shapes, and a view that follows a cell.

use super::*;
use crate::world::{Art, Bitmap, Camera, Sprite, Sprites, Stamp};

const BLUE: Colour = Colour::hex(0x0000ff);
const OWN: Shape = Shape::Own(0);

fn block(colour: Colour, size: f32, layer: Option<i8>) -> Rc<Sprites> {
    let frames = [Some(colour), Some(RED)]
        .map(|pixel| Art::Bitmap(Rc::new(Bitmap { width: 1, height: 1, pixels: vec![pixel] })));
    let sprite =
        Sprite { name: "block".into(), frames: frames.into(), frame_ticks: 2, size, layer };
    Rc::new([(OWN, sprite)].into())
}

#[test]
fn a_sprite_has_its_size_layer_and_frames() {
    let mut board = snapshot("..... .cba. .....");
    board.things.push(thing(Cell::new(2, 1), OWN, GREEN));
    let mut view = BoardView::default();
    let mut colours = |layer, tick| {
        let board = Snapshot { sprites: block(BLUE, 3.0, layer), tick, ..board.clone() };
        let shot = Shot::with(&mut view, &Scene::still(&board, &Theme::DARK), 40);
        assert_eq!(shot.cover(0, 0), 0.0);
        (shot.colour(1.0, 0.0), shot.colour(2.0, 1.0) == shot.colour(1.0, 0.0))
    };
    assert_eq!(colours(None, 0), (BLUE, false));
    assert_eq!(colours(Some(1), 1), (BLUE, true));
    assert_eq!(colours(Some(1), 2), (RED, true));
}

#[test]
fn a_face_and_a_drawn_shape_cover_a_snake() {
    let mut board = Snapshot { sprites: block(BLUE, 1.0, None), ..snapshot("cba") };
    board.drawing.faces.push((SnakeId(0), OWN));
    board.drawing.stamps.push(Stamp { cell: Cell::new(0, 0), shape: OWN, colour: RED });
    let shot = Shot::still(&board);
    assert_eq!([0.0, 1.0, 2.0].map(|x| shot.colour(x, 0.0) == BLUE), [true, false, true]);
}

fn followed(from: Cell, to: Cell, progress: f32) -> Shot {
    let mut board = Snapshot { sprites: block(BLUE, 1.0, None), ..empty(300, 200) };
    board.things.push(thing(to, OWN, GREEN));
    board.drawing.camera = Some(Camera { cell: to, view: Size::new(11, 9) });
    board.drawing.camera_before = Some(from);
    let mut canvas = Canvas::new(460, 380);
    let (area, scene) = (canvas.bounds(), Scene { progress, ..Scene::still(&board, &Theme::DARK) });
    let at = BoardView::default().draw(&mut canvas, area, &scene);
    Shot { canvas, at }
}

#[test]
fn under_a_camera_a_pixel_leads_to_the_cell_that_is_drawn_there() {
    for to in [Cell::new(0, 0), Cell::new(150, 77), Cell::new(299, 199)] {
        let Shot { canvas, at } = followed(to.step(Direction::Left), to, 0.3);
        for pixel in Size::new(460, 380).cells() {
            let is_there = at.cell_at(pixel.x, pixel.y) == Some(to);
            assert_eq!(canvas.pixel(pixel.x, pixel.y) == BLUE, is_there, "{to} at {pixel}");
        }
        assert_eq!(at.rect(to).intersection(at.floor()), at.rect(to));
    }
}

#[test]
fn the_camera_glides_to_a_near_cell_and_cuts_to_a_far_one() {
    let to = Cell::new(150, 77);
    let cells_to_go = |from_x, progress| {
        let at = followed(Cell::new(from_x, 77), to, progress).at;
        ((at.rect(to).centre().0 - at.floor().centre().0) / at.side() as f32 * 10.0).round()
    };
    assert_eq!([0.0, 0.5, 1.0].map(|progress| cells_to_go(149, progress)), [10.0, 5.0, 0.0]);
    assert_eq!(cells_to_go(3, 0.0), 0.0);
}
