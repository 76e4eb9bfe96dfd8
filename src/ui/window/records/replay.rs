//! Stepping through a HexaFlip record, with the editor's keys.

use std::time::Duration;

use egui::{Align2, Key, Rect, ScrollArea, Ui, vec2};
use yosumi_protocol::Colour;

use super::{
    FileChooser, dropped_file, file_name,
    opener::{Opener, Wanted},
};
use crate::{
    app,
    documents::Replay,
    editor::{Autoplay, Go as Step},
    game::{
        Game,
        hexaflip::{HexaFlip, PLAYERS},
    },
    i18n::{Message, msg, printable},
    present::{out_reason, rules},
    ui::window::{
        app_state::{AppState, Go, Screen},
        hexaflip::{BoardView, Scene},
        theme::{self, GAP, MARGIN},
        widgets::{
            Button, Icon, MoveList, News, Text, ask, from_the_right, joined, panel, pressed, row,
            swatch, within,
        },
    },
};

const BAR: f32 = 32.0;
const SIDE_WIDTH: f32 = 340.0;
const CARD: f32 = 56.0;
/// What Shift makes of an arrow.
const LEAP: i32 = 10;

pub struct ReplayScreen {
    replay: Replay,
    board: BoardView,
    moves: MoveList,
    news: News,
    /// Shown in a dialog, until it is closed.
    warnings: Vec<Message>,
    chooser: Option<FileChooser>,
}

impl ReplayScreen {
    pub fn new(replay: Replay, warnings: Vec<Message>) -> Self {
        let (board, moves, news, chooser) = Default::default();
        Self { replay, board, moves, news, warnings, chooser }
    }

    fn show_bar(&mut self, ui: &mut Ui, app: &mut AppState) {
        let close = Button::icon_only(Icon::Left, msg!("study-close")).command_key(Key::W).quiet();
        if close.show(ui) || pressed(ui, Key::Escape).is_some() {
            app.go(Go::Back);
        }
        let mut name = ui.available_rect_before_wrap();
        let right = &mut from_the_right(ui);
        for (words, extension) in
            [(msg!("replay-export-gif"), "gif"), (msg!("replay-export-png"), "png")]
        {
            if Button::new(words).quiet().show(right) {
                let proposal = self.replay.path.with_extension(extension);
                self.chooser = Some(FileChooser::to_save(app, &proposal));
            }
        }
        let is_playing = self.replay.is_playing();
        let icon = if is_playing { Icon::Pause } else { Icon::Play };
        match Button::new(msg!("study-autoplay")).icon(icon).key(Key::Space).show(right) {
            true if is_playing => self.replay.pause(),
            true => self.replay.play(Autoplay::USUAL_PACE, app::now()),
            false => {}
        }
        name.max.x = right.min_rect().left() - GAP;
        Text::bold(self.heading(), theme::HEADING + 1.0).line(ui, name, Align2::LEFT_CENTER);
    }

    fn heading(&self) -> Message {
        let [first, second] = PLAYERS.map(|player| self.replay.record.header.name_of(player));
        msg!("replay-heading", first = first, second = second)
    }

    /// The move list takes Home, End, Page Up and Page Down.
    fn show_moves(&mut self, ui: &mut Ui, area: Rect, colours: &[Colour]) {
        for (key, direction) in [(Key::ArrowLeft, -1), (Key::ArrowRight, 1)] {
            if let Some(shift) = pressed(ui, key) {
                self.replay.go(Step::By(direction * if shift { LEAP } else { 1 }));
            }
        }
        let lines = self.replay.record.game.lines();
        self.moves.looking_at = Some(self.replay.ply());
        self.moves.take_keys(ui, lines.len());
        self.moves.show(ui, area, lines, colours);
        let chosen = self.moves.shown(lines.len());
        if chosen != self.replay.ply() {
            self.replay.go(Step::Ply(chosen as u32));
        }
    }

    fn show_players(&self, ui: &Ui, area: Rect, game: &HexaFlip) {
        let record = &self.replay.record;
        for (player, rank) in PLAYERS.into_iter().zip(record.ranks()) {
            let corner = area.min + vec2(0.0, (CARD + GAP) * f32::from(player.0));
            let card = Rect::from_min_size(corner, vec2(area.width(), CARD));
            let mut inside = card.shrink2(vec2(14.0, GAP));
            panel(ui, card);
            let colour = record.header.seats[player.index()].colour;
            swatch(ui.painter(), inside.left_center() + vec2(11.0, 0.0), 22.0, colour);
            inside.min.x += 34.0;
            let owned = Text::bold(game.board().owned_by(player).to_string(), theme::TITLE);
            inside.max.x = owned.put(ui, inside, Align2::RIGHT_CENTER).left() - GAP;
            Text::bold(record.header.name_of(player), theme::BODY).line(
                ui,
                inside,
                Align2::LEFT_TOP,
            );
            let state = match game.is_decided() {
                true => msg!("editor-rank", rank = rank),
                false => msg!("replay-tiles-left", count = game.tiles_left(player)),
            };
            let out = game.out().filter(|out| out.0 == player).map(|out| out_reason(out.1));
            Text::aside(joined([state].into_iter().chain(out))).line(
                ui,
                inside,
                Align2::LEFT_BOTTOM,
            );
        }
    }

    /// What the record says of the game, and of the move on the board.
    fn show_notes(&self, ui: &mut Ui, area: Rect) {
        let (record, ply) = (&self.replay.record, self.replay.ply());
        let header = &record.header;
        let occasion =
            [header.start.to_string(), header.tournament.to_string(), header.place.to_string()];
        let occasion = occasion.iter().filter(|it| !it.is_empty()).map(Message::verbatim);
        let facts = rules::move_time(record.time_at(ply)).into_iter().chain(record.trophy_at(ply));
        let inside = panel(ui, area);
        within(ui, inside, |ui| {
            ScrollArea::vertical().id_salt("notes").auto_shrink(false).show(ui, |ui| {
                Text::aside(joined(occasion.chain(rules::conditions(header)))).show(ui);
                facts.for_each(|fact| _ = Text::body(fact).show(ui));
                for line in record.comments.get(ply).into_iter().flat_map(|it| it.lines()) {
                    Text::body(printable(line)).show(ui);
                }
            });
        });
    }

    fn show_dialogs(&mut self, ui: &Ui, app: &mut AppState) {
        let ok = [(Button::new(msg!("window-ok")).primary(), Some(()))];
        if !self.warnings.is_empty()
            && ask(ui, msg!("study-warnings-title"), &self.warnings, ok).is_some()
        {
            self.warnings.clear();
        }
        let Some(answer) = self.chooser.as_mut().and_then(|it| it.show(ui, app)) else { return };
        self.chooser = None;
        match answer.map(|path| self.replay.save_picture(&path, false)) {
            Some(Ok(mut told)) => {
                self.news.tell(ui, told.remove(0), theme::GOOD);
                told.into_iter().for_each(|warning| app.alert(warning));
            }
            Some(Err(why)) => app.alert(why),
            None => {}
        }
    }
}

impl Screen for ReplayScreen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let screen = ui.max_rect().shrink2(vec2(MARGIN, GAP));
        let (bar, rest) = screen.split_top_bottom_at_y(screen.top() + BAR);
        let (status, rest) = rest.split_top_bottom_at_y(rest.top() + 18.0 + GAP);
        let (board, side) = rest.split_left_right_at_x(rest.right() - SIDE_WIDTH);
        let (players, side) = side.split_top_bottom_at_y(side.top() + 2.0 * (CARD + GAP));
        let (moves, notes) = side.split_top_bottom_at_fraction(0.66);
        within(ui, bar, |ui| row(ui, BAR, |ui| self.show_bar(ui, app)));
        if let Some(wait) = self.replay.tick(app::now()) {
            ui.ctx().request_repaint_after(wait + Duration::from_millis(2));
        }
        let colours = Vec::from_iter(self.replay.record.header.seats.iter().map(|it| it.colour));
        self.show_moves(ui, moves.with_max_y(moves.bottom() - GAP), &colours);
        let game = &self.replay.record.game.after(self.replay.ply());
        let (board, scene) =
            (board.with_max_x(board.right() - GAP), Scene { game, colours: &colours });
        self.board.show(ui, board, scene, &app.context.settings.window);
        self.show_players(ui, players, game);
        self.show_notes(ui, notes);
        let place = Text::aside(self.replay.record.whereabouts(self.replay.ply()));
        let status = status.with_min_x(status.left() + 42.0);
        self.news.fresh(ui).unwrap_or(place).line(ui, status, Align2::LEFT_TOP);
        self.show_dialogs(ui, app);
        if let Some(path) = dropped_file(ui) {
            let opener = Opener::new(app, Wanted::File(path));
            app.go(Go::Instead(Box::new(opener)));
        }
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("window-path", path = file_name(&self.replay.path)))
    }
}
