use std::cell::RefCell;
use std::rc::Rc;

use super::Mouse::*;
use super::MouseButton::*;
use super::*;
use crate::grid::Size;
use crate::view::board::Geometry;
use crate::view::canvas::Rect;

const AREA: Rect = Rect::new(0, 0, 101, 20);

fn commands(regions: &Regions, mice: &[Mouse]) -> Vec<Command> {
    let mut pointer = Pointer::default();
    mice.iter().flat_map(|mouse| pointer.handle(*mouse, regions)).collect()
}

#[test]
fn a_click_is_a_left_press_and_release_on_the_top_region() {
    let mut regions = Regions::default();
    regions.click(AREA, Command::Pause);
    regions.click(AREA, Command::Stop);
    let click = [Move(5, 5), Press(Left), Release(Left)];
    assert_eq!(commands(&regions, &click), [Command::Stop]);
    assert_eq!(commands(&regions, &[Move(5, 5), Press(Right), Release(Right)]), []);
    assert_eq!(commands(&regions, &[Move(5, 5), Press(Left), Move(5, 50), Release(Left)]), []);
    assert_eq!(commands(&regions, &[Move(5, 50), Press(Left), Move(5, 5), Release(Left)]), []);
    regions.cover(AREA);
    assert_eq!(commands(&regions, &click), []);
}

#[test]
fn a_drag_gives_the_fraction_along_its_region_even_from_outside_it() {
    let (mut regions, heard) = (Regions::default(), Rc::new(RefCell::new(Vec::new())));
    let log = heard.clone();
    regions.drag(AREA, move |drag| {
        log.borrow_mut().push((drag.step, drag.at));
        None
    });
    commands(&regions, &[Move(25, 5), Press(Left), Move(900, 90), Release(Left), Move(5, 5)]);
    let expected = [(DragStep::Begin, 0.25), (DragStep::Move, 1.0), (DragStep::End, 1.0)];
    assert_eq!(*heard.borrow(), expected);
}

#[test]
fn a_quick_drag_on_a_board_skips_no_cell() {
    let (mut regions, heard) = (Regions::default(), Rc::new(RefCell::new(Vec::new())));
    let log = heard.clone();
    regions.cells(Geometry::new(Size::new(10, 10), Rect::new(-2, -2, 104, 104)), move |drag| {
        log.borrow_mut().push((drag.at.x, drag.button));
        None
    });
    let mut pointer = Pointer::default();
    for mouse in [Move(5, 5), Press(Right), Move(6, 5), Move(35, 5), Release(Right)] {
        pointer.handle(mouse, &regions);
    }
    assert_eq!(*heard.borrow(), [0, 1, 2, 3, 3].map(|x| (x, Right)));
    regions.attention = pointer.attention(&regions);
    assert_eq!(regions.hovered_cell(), Some(Cell::new(3, 0)));
}

#[test]
fn the_wheel_is_heard_through_a_button() {
    let mut regions = Regions::default();
    regions.wheel(AREA, |notches| (notches == 2).then_some(Command::Pause));
    regions.click(AREA, Command::Stop);
    assert_eq!(
        commands(&regions, &[Move(5, 5), Wheel(2), Move(5, 50), Wheel(2)]),
        [Command::Pause]
    );
}
