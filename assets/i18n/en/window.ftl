## The window itself

window-title = { $state } – yosumi
window-no-display = There is no display.
window-display-refused = The display named in DISPLAY cannot be opened.
window-no-opengl = This display has no usable OpenGL ({ $cause }).
window-no-japanese-font = No Japanese font was found, so the window is in English. Install one, such as Noto Sans CJK JP, and start yosumi again.
window-alert = Please note
window-ok = OK
window-cancel = Cancel
window-close = Close
window-back = Back
window-step-down = One less
window-step-up = One more
window-and = { $first } · { $second }
list = { $first }, { $second }
window-path = { $path }

## Menus

window-tagline = Blokus with friends
window-new-game = New game
window-new-game-detail = Host, join, or play on this machine
window-settings = Settings
window-about = About
window-quit = Quit
window-host-detail = Friends join you over the network
window-join = Join a game
window-join-detail = A friend is hosting
window-local-detail = Take turns here, or play the computer
window-still-hosting = This machine is still hosting for the other players. It stops by itself when they finish.
window-return = Return to the table

## About

window-about-version = yosumi { $version }
window-about-name = Japanese for "the four corners", where every game begins.
window-about-authors = Authors
window-about-authors-text = The yosumi contributors. The game of Blokus was invented by Bernard Tavitian.
window-about-disclaimers = Disclaimers
window-about-disclaimers-text = Blokus is a trademark of Mattel, Inc. yosumi is not affiliated with or endorsed by Mattel. It comes as it is, with no warranty of any kind.
window-about-licence = Licence
window-about-licence-text = Free software, under the MIT or the Apache 2.0 licence. The typefaces are Inter and Noto Sans, under the SIL Open Font License.
window-about-data = Your records and settings

## Settings

window-language = Language
window-option-confirm = Confirm each placement
window-option-confirm-detail = A dropped piece waits for a second click, or Enter.
window-option-corners = Mark open corners
window-option-corners-detail = A dot shows each corner where one of your pieces fits.
window-option-nearest = My corner nearest
window-option-nearest-detail = Turns the board so that you start at the bottom left.
window-option-animate = Animation
window-option-animate-detail = Pieces settle into place, and the board flashes on your turn.

## Hosting

window-order-and-hints = Order, hints
window-hint = Hint
window-hint-thinking = Thinking...
window-hint-shown = Hint { $number }/{ $count }
window-for-record = For the record
window-open-table = Open the table

## Joining

window-address = Host's address
window-address-hint = Such as 192.168.1.20, or paste a link
window-address-missing = Type the address on the host's screen, or choose a host from a list.
window-join-as = Join as
window-as-player = A player
window-as-spectator = A spectator
window-nearby = Nearby
window-nearby-none = Looking for hosts on this network. If yours does not appear, type its address above.
window-recent = Recent
window-recent-none = The hosts that you join are listed here.
window-join-now = Join
window-table-watch = Click to watch

## The lobby

window-address-read-out = Friends choose New game, then Join a game, and pick you from the list or type:
window-address-only-virtual = No local network was found. This address is a VPN's or a virtual adapter's:
window-address-only-loopback = Only programs on this machine can join, at:
window-address-club = This table is at your club. Friends choose Join a game, type this, and pick the table "{ $table }":
window-address-club-here = The club runs on this machine. Friends at other machines need the address that it shows.
window-address-virtual = { $address } (virtual)
window-address-others = Also: { $addresses }
window-host-key = Host's key: { $key }
window-copy = Copy
window-copied = Copied
window-seat-empty = Empty seat
window-awaiting-start = Waiting to start

## What is going on

window-with-spectators = { $about } · { $count } watching
window-seat-you = You
window-seat-out = Out
window-seat-finished = Finished
window-seat-shared = Shared colour
window-squares-left = { $count } left

## Handling pieces

window-rotate = Rotate
window-flip = Flip
window-next-place = Next fit
window-place = Place
window-advice-pick = Drag a piece onto the board, or click one. Tab picks one by keyboard.
window-advice-prepare = While you wait, you can try pieces out and leave one ready.
window-advice-turn = The wheel rotates the piece, and a right click flips it.
window-advice-fits = It fits here.
window-advice-confirm = It fits. Click it or press Enter to place it.
window-advice-prepared = It fits for now. On your turn, click it or press Enter.
window-advice-nowhere = This piece fits nowhere now.
window-turn-board = Turn board
window-help = Help
window-help-title = How to play
window-help-rules = Your first piece covers your start square. Each later one must touch your colour at a corner, and never along an edge. Whoever has the fewest squares left wins.
window-help-drag = Drag
window-help-drag-does = Move a piece, or click it and then the board
window-help-wheel = Wheel
window-help-right-click = Right click
window-help-tab = Next piece (with Shift, the one before)
window-help-arrows = Move the piece
window-help-space = Next place where it fits (with Shift, back)
window-help-enter = Place it
window-help-escape = Put it back, or open the menu
window-help-history = Look back through the game
window-help-numbers = Show move numbers

## The moves

window-moves = Moves
window-moves-first = The start
window-moves-earlier = One move back
window-moves-later = One move on
window-moves-latest = Back to the game
window-pass = pass
window-looking-back = Looking back: move { $shown } of { $total }

## Running a table

window-menu = Menu
table-leave-lobby-title = Others are waiting. Leave anyway?
table-leave-lobby = Leaving closes the table.
window-seats-about = An absent player's seat can go to the computer or a newcomer, and be given back.

## Outages

table-lost-sending = Your move is sent when the host is back; trying again to reach it.
window-took-over = This machine is the host now. Its address is in the menu.

## The result

table-part-own-moves = Their own moves only
table-stand-ins-uncounted = A stand-in's moves count for nobody.
window-record-saved = The record is saved as
window-copy-path = Copy the path
lines =
    { $first }
    { $second }

## In a tournament

window-hall-waiting = Waiting for the organiser
window-hall-open = Tournament
window-hall-last-game = Last game
window-hall-size = { $plan } · Entrants: { $entrants }
