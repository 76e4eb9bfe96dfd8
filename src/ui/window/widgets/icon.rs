//! Line icons, drawn so that they are sharp at any size and need no font.

use std::{f32::consts::TAU, ops::Range};

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use yosumi_protocol::Colour;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    Clockwise,
    Anticlockwise,
    FlipAcross,
    FlipOver,
    Tick,
    Cross,
    Plus,
    Menu,
    Pencil,
    Undo,
    Redo,
    Play,
    Pause,
    Bin,
    Folder,
    Promote,
    Speaker,
    Muted,
    Hourglass,
    Info,
    Swatch(Colour),
}

/// Points from -1 to 1, y downwards.
type Line = Vec<(f32, f32)>;

/// Round the centre, between two shares of a whole turn.
fn arc(radius: f32, turns: Range<f32>) -> Line {
    const STEPS: u8 = 20;
    let shares = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let angles = shares.map(|share| egui::lerp(turns.start..=turns.end, share) * TAU);
    angles.map(|angle| (radius * angle.cos(), radius * angle.sin())).collect()
}

fn loudspeaker() -> Line {
    let upper = [(-1.0, 0.0), (-1.0, -0.3), (-0.55, -0.3), (-0.05, -0.75)];
    upper.into_iter().chain(upper.into_iter().rev().map(|(x, y): (f32, f32)| (x, -y))).collect()
}

impl Icon {
    pub const SIZE: f32 = 16.0;

    pub fn paint(self, painter: &Painter, centre: Pos2, ink: Color32) {
        if let Self::Swatch(colour) = self {
            super::swatch(painter, centre, Self::SIZE + 2.0, colour);
        }
        for line in self.lines() {
            let points = line.into_iter().map(|(x, y)| centre + vec2(x, y) * Self::SIZE / 2.0);
            painter.add(Shape::line(points.collect(), Stroke::new(1.7_f32, ink)));
        }
    }

    fn lines(self) -> Vec<Line> {
        let mirrored = |icon: Self| icon.mapped(|(x, y)| (-x, y));
        let transposed = |icon: Self| icon.mapped(|(x, y)| (y, x));
        match self {
            Self::Left => vec![vec![(0.3, -0.65), (-0.35, 0.0), (0.3, 0.65)]],
            Self::Right => mirrored(Self::Left),
            Self::Up => transposed(Self::Left),
            Self::Down => transposed(Self::Right),
            Self::First => vec![
                vec![(0.6, -0.65), (-0.05, 0.0), (0.6, 0.65)],
                vec![(-0.55, -0.7), (-0.55, 0.7)],
            ],
            Self::Last => mirrored(Self::First),
            Self::Clockwise => {
                vec![arc(0.85, 0.07..0.9), vec![(0.85, -1.0), (0.85, -0.35), (0.2, -0.35)]]
            }
            Self::Anticlockwise => mirrored(Self::Clockwise),
            Self::FlipAcross => vec![
                vec![(0.0, -1.0), (0.0, 1.0)],
                vec![(-0.45, -0.55), (-1.0, 0.0), (-0.45, 0.55)],
                vec![(0.45, -0.55), (1.0, 0.0), (0.45, 0.55)],
            ],
            Self::FlipOver => transposed(Self::FlipAcross),
            Self::Tick => vec![vec![(-0.75, 0.05), (-0.25, 0.55), (0.75, -0.55)]],
            Self::Cross => vec![vec![(-0.6, -0.6), (0.6, 0.6)], vec![(0.6, -0.6), (-0.6, 0.6)]],
            Self::Plus => vec![vec![(-0.7, 0.0), (0.7, 0.0)], vec![(0.0, -0.7), (0.0, 0.7)]],
            Self::Menu => [-0.6, 0.0, 0.6].map(|y| vec![(-0.8, y), (0.8, y)]).into(),
            Self::Undo => vec![
                vec![(-0.35, -0.8), (-0.85, -0.3), (-0.35, 0.2)],
                vec![
                    (-0.85, -0.3),
                    (0.3, -0.3),
                    (0.7, -0.13),
                    (0.85, 0.25),
                    (0.7, 0.63),
                    (0.3, 0.8),
                    (-0.2, 0.8),
                ],
            ],
            Self::Redo => mirrored(Self::Undo),
            Self::Play => {
                vec![vec![(-0.5, 0.0), (-0.5, -0.7), (0.7, 0.0), (-0.5, 0.7), (-0.5, 0.0)]]
            }
            Self::Pause => [-0.35, 0.35].map(|x| vec![(x, -0.7), (x, 0.7)]).into(),
            Self::Bin => vec![
                vec![(-0.85, -0.5), (0.85, -0.5)],
                vec![(-0.3, -0.5), (-0.3, -0.85), (0.3, -0.85), (0.3, -0.5)],
                vec![(-0.6, -0.5), (-0.5, 0.85), (0.5, 0.85), (0.6, -0.5)],
            ],
            Self::Folder => vec![vec![
                (0.0, 0.7),
                (-0.9, 0.7),
                (-0.9, -0.7),
                (-0.25, -0.7),
                (0.0, -0.4),
                (0.9, -0.4),
                (0.9, 0.7),
                (0.0, 0.7),
            ]],
            Self::Promote => transposed(Self::First),
            Self::Speaker => vec![loudspeaker(), arc(0.45, -0.13..0.13), arc(0.95, -0.13..0.13)],
            Self::Muted => vec![
                loudspeaker(),
                vec![(0.35, -0.35), (1.05, 0.35)],
                vec![(1.05, -0.35), (0.35, 0.35)],
            ],
            Self::Hourglass => vec![
                vec![(-0.7, -0.8), (0.7, -0.8)],
                vec![(-0.7, 0.8), (0.7, 0.8)],
                vec![(-0.5, -0.8), (-0.5, -0.5), (0.5, 0.5), (0.5, 0.8)],
                vec![(0.5, -0.8), (0.5, -0.5), (-0.5, 0.5), (-0.5, 0.8)],
            ],
            Self::Info => vec![
                arc(1.05, 0.0..1.0),
                vec![(0.0, -0.55), (0.0, -0.3)],
                vec![(0.0, -0.1), (0.0, 0.55)],
            ],
            Self::Swatch(_) => Vec::new(),
            Self::Pencil => vec![vec![
                (-0.1, -0.3),
                (-0.7, 0.3),
                (-0.8, 0.8),
                (-0.3, 0.7),
                (0.8, -0.4),
                (0.4, -0.8),
                (-0.1, -0.3),
            ]],
        }
    }

    fn mapped(self, map: fn((f32, f32)) -> (f32, f32)) -> Vec<Line> {
        self.lines().into_iter().map(|line| line.into_iter().map(map).collect()).collect()
    }
}
