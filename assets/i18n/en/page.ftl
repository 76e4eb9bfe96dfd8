# The page on which people play in a browser.

## Said by the host

page-too-late = The table has changed meanwhile, so nothing was done.
page-table-started = Playing
page-watching = { $count } watching
page-hall-size = { $plan } · Entrants: { $entrants }
page-piece = piece { $letter } (size { $size })
page-tile-about = { $tier } · strength { $strength }
page-rule-overlap = Pieces may not overlap.
page-rule-start = Your first piece must cover a marked start cell.
page-rule-edge = It may not touch your colour along an edge.
page-rule-corner = It must touch your colour at a corner.

## Everywhere

page-language = English
page-sentences = { $first } { $second }
page-blue = blue
page-yellow = yellow
page-red = red
page-green = green
page-ok = OK
page-no = No
page-cancel = Cancel
page-close = Close
page-you = You
page-leave = Leave

## The link

page-connecting = Connecting…
page-unreachable = The host does not answer. Are you on the same Wi-Fi? Trying again…
page-lost = Reconnecting… No move is lost.
page-lost-long = Still trying to reach the host. If a player has taken the game over, scan the code on their screen.
page-not-sent = Not connected. Try again in a moment.
page-play-here = Play here

## Joining

page-title-table = { $name }'s table
page-title-club = { $name }'s club
page-welcome-table = Type your name to take a seat.
page-welcome-club = Join a table, or open your own.
page-welcome-tournament = Type your name to enter the tournament.
page-name = Your name
page-name-missing = Type your name first.
page-join = Join
page-enter = Enter the tournament
page-watch = Watch
page-only-watch = Just watch
page-tables = Tables
page-no-tables = No table is open yet.
page-pick-table = Choose a table from the list.
page-new-table = New table
page-open-table = Open the table

## The lobby and the hall

page-empty-seat = Empty seat
page-level = Computer level
page-change-game = Change the game
page-awaiting-start = The game will appear here.
page-watching-next = You have no seat, and will watch this game.
page-invite = Invite friends
page-invite-about = Friends scan the code, or open the link.
page-copy = Copy the link
page-copied = Copied
page-standings = Standings
page-last-game = Last game

## The menu

page-menu = Menu
page-seats = Seats
page-players = Pieces left
page-moves = List of moves
page-download = Save the record
page-help = How to play
page-help-touch = By touch
page-help-keys = By mouse and keys
page-sound = Sound and vibration
page-on = On
page-off = Off
page-theme = Appearance
page-theme-auto = Auto
page-theme-light = Light
page-theme-dark = Dark
page-language-label = Language
page-input = Choose moves
page-input-board = On the board
page-input-lists = From lists

## At the board

page-board = The board
page-your-pieces = Your pieces
page-shared = Shared
page-left = { $count } left
page-owned = { $count } on the board
page-low-time = You are short of time.
page-turn = Rotate
page-flip = Flip
page-next-fit = Next fit
page-place = Place
page-queue = Place on my turn
page-unqueue = Call it off
page-queued-dropped = The board has changed, so your prepared move was not played.
page-advice-pick = Tap a piece, or drag it onto the board.
page-advice-prepare = While you wait, you can prepare your next move.
page-advice-carry = It snaps to the places where it fits.
page-advice-fits = It fits.
page-advice-misfit = It does not fit here.
page-advice-nowhere = This piece fits nowhere now.
page-advice-confirm = Press Place to play it.
page-advice-prepared = It stays ready for your turn.
page-advice-queued = It is played as soon as your turn comes.
page-advice-sending = Sending your move…
page-advice-unsent = Your move is sent as soon as the host is back.
page-advice-watching = You are watching.
page-advice-done = You have no more moves in this game.
page-placed = { $name } ({ $colour }) placed { $piece } on { $cells }.
page-passed = { $name } ({ $colour }) passed.
page-set-up-put = Set-up: { $piece } of { $colour } is put on { $cells }.
page-set-up-take = Set-up: { $piece } of { $colour } is taken off { $cells }.
page-set-up-turn = Set-up: { $colour } is to play.
page-team-left = Team: { $sum }
page-blokus-touch =
    Tap a piece, and it goes to a place where it fits. Or drag it.
    Tap the piece on the board to turn it.
    Tap a dot to send the piece there.
    Slide anywhere on the board to nudge it.
    Nothing is played until you press Place.
page-blokus-keys =
    Click a piece, click to put it down, and click it again to play it.
    The wheel, R and E turn it. A right click or F flips it.
    { "]" } and [ pick a piece, and the arrows move it.
    N and P go through the places where it fits.
    Enter plays it, and Esc puts it back.
    With no piece in hand, ← and → replay the game.

## Choosing from lists

page-use-lists = Choose moves from lists (for screen readers)
page-use-board = Choose moves on the board
page-list-piece = Piece
page-list-place = Where
page-list-none = Choose…
page-list-option = { $piece }, places: { $count }

## HexaFlip

page-tile = { $name } ({ $values })
page-advice-tile = Tap a tile, or drag it onto the board.
page-advice-cell = Tap an empty cell.
page-flips = It flips { $count }.
page-flips-none = It flips nothing.
page-flipped = Flipped: { $cells }.
page-cell-flips = Cell { $cell }, flips { $count }
page-pick-advice = Bring { $count } tiles. Your strongest are picked; tap a tile to change that.
page-pick-best = Strongest
page-pick-ready = Play these ({ $picked }/{ $count })
page-take = Take { $tile }
page-hexaflip-rules = Take turns to put a tile on an empty cell. It flips each neighbour of the opponent's whose number on the shared side is lower than its own. When the board is full, whoever owns more tiles wins. A tile's numbers are read out clockwise from the upper right.
page-hexaflip-touch =
    Tap a tile and then a cell, or drag it there.
    The tiles that it would flip are ringed.
    Nothing is played until you press Place.
page-hexaflip-keys =
    Click a tile and a cell, and click it again to play it.
    { "]" } and [ pick a tile, and the arrows move it.
    Enter plays it, and Esc puts it back.

## Looking back

page-replay = Replay
page-record = Record
page-looking-back = Move { $shown } of { $total }
page-first-move = The start
page-earlier-move = One move back
page-later-move = One move on
page-last-move = The latest move
page-to-game = Back to the game
page-to-result = Result
