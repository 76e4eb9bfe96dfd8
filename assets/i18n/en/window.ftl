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
window-continue = Continue
window-continue-detail = Bring back your unfinished game
window-rejoin = Back to your game
window-rejoin-detail = At { $address }
window-unsaved = Unsaved record
window-unsaved-detail = Go on where the editor stopped
window-settings = Settings
window-about = About
window-quit = Quit
window-host = Host a game
window-host-detail = Friends join you over the network
window-join = Join a game
window-join-detail = A friend is hosting
window-local = Play on this machine
window-local-detail = Take turns here, or play the computer
window-still-hosting = This machine is still hosting for the other players. It stops by itself when they finish.
window-return = Return to the table
window-stop-hosting = Stop hosting
window-stop-hosting-title = Others need this host. Stop it anyway?
window-stop-hosting-text = No move is lost: a game under way waits until you choose Continue, or one of them takes it over.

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

window-your-name = Your name
window-name-hint = Name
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

window-variant = Variant
window-variant-classic = Classic
window-variant-three = Three players
window-variant-two = Two players
window-variant-duo = Duo
window-about-classic = Four players, with a colour each.
window-about-three = Three players, who take turns to move the fourth colour.
window-about-two = Two players, with two colours each.
window-about-duo = Two players on a small board, starting near the middle.
window-corners = First piece
window-corners-fixed = Fixed corners
window-corners-any = Any free corner
window-scoring = Scoring
window-scoring-basic = Basic scoring
window-scoring-advanced = With bonuses
window-clock = Clock
window-clock-none = None
window-clock-choice = { $minutes } min + { $seconds } s
window-order-and-hints = Order, hints
window-hints-off = No hints
window-hints-on = Hints allowed
window-hint = Hint
window-hint-thinking = Thinking...
window-hint-shown = Hint { $number }/{ $count }
window-order-joined = As seated
window-order-drawn = Random order
window-for-record = For the record
window-event-hint = Event (optional)
window-place-hint = Place (optional)
window-password = Password
window-password-optional = None: anyone who can reach you may join
window-open-table = Open the table

## Joining

window-address = Host's address
window-address-hint = Such as 192.168.1.20
window-address-missing = Type the address on the host's screen, or choose a host from a list.
window-join-as = Join as
window-as-player = A player
window-as-spectator = A spectator
window-nearby = Nearby
window-nearby-none = Looking for hosts on this network. If yours does not appear, type its address above.
window-recent = Recent
window-recent-none = The hosts that you join are listed here.
window-join-now = Join
window-changed-key-title = The host's key has changed
window-trust-key = Trust the new key
window-second-version-title = Two versions of this game
window-use-hosts-version = Go on with the host's version
window-table-named = Table { $name }
window-table-free = { $count ->
        [0] Full
        [one] 1 seat free
       *[other] { $count } seats free
    }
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
window-add-computer = Computer
window-add-local = Someone here
window-add-local-title = Who else plays on this machine?
window-level = Computer level
window-rename = Change name
window-remove = Remove
window-move-earlier = Play earlier
window-move-later = Play later
window-start = Start the game
window-start-with-computers =
    Start with { $count ->
        [one] 1 computer
       *[other] { $count } computers
    }
window-awaiting-start = Waiting to start

## What is going on

window-status-opening = Opening the table...
window-status-connecting = Connecting to { $address }...
window-status-lobby = Lobby
window-status-your-turn = Your turn, { $name } ({ $colour })
window-status-their-turn = Waiting for { $name } ({ $colour })
window-status-paused = Paused
window-status-lost = Reconnecting…
window-status-ended = No longer at the table
window-status-over = Game over
window-with-spectators = { $about } · { $count } watching
window-seat-you = You
window-seat-account = Signed in
window-seat-guest = Guest
window-seat-computer = Level { $level }
window-seat-stand-in = Stand-in: { $name }
window-seat-away = Away
window-seat-open = Open seat
window-seat-reserved = Not here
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
window-main-menu = Main menu
window-pause = Pause
window-resume = Resume
window-takeback = Take back move { $ply }
window-allow = Allow
window-refuse = Refuse
window-resign = Resign
window-resign-named = Resign for { $name }
window-resign-title = Resign for { $name }?
window-resign-text = You place no more pieces, and rank below everyone who plays on. This cannot be undone.
window-leave = Leave the table
window-leave-title = Leave this game?
table-leave-lobby-title = Others are waiting. Leave anyway?
table-leave-lobby = Leaving closes the table.
window-leave-seat = Your seat is kept. Join the same host again to take it back.
window-leave-local = The game is saved. Choose Continue in the main menu to go on with it.
window-leave-hosting = Your seat is kept, and this machine goes on hosting for the others.
window-close-table = Close the table
window-close-table-title = Close the table for good?
window-close-table-text = The game ends unfinished for everyone, and cannot be continued. Its record so far is kept.
window-seats = Seats
window-seats-about = An absent player's seat can go to the computer or a newcomer, and be given back.
window-give-computer = To computer
window-give-newcomer = To newcomer
window-give-back = Give back
window-remove-title = Remove { $name }?
window-remove-text = They forfeit this game. This cannot be undone.
window-banner-paused = { $name } paused the game.{ $clocks ->
        [1] { " " }The clocks are stopped.
       *[0] { "" }
    }
window-banner-takeback = { $name } asks to take back move { $ply } and those after it.
window-banner-takeback-open = { $name } has asked to take back move { $ply }. Waiting for the answers.
window-banner-away = { $name } is away. Waiting for them; the seat is kept.
window-banner-lent = Someone is standing in at your seat.
window-take-seat-back = Take my seat back
window-banner-seat-open = You are watching, and a seat is open.
window-sit = Take the seat
window-go-on = Go on without them
window-go-on-here = Continue here
window-banner-at = { $message } This host's address is { $address }.

## Outages

window-banner-lost = No move is lost; trying again to reach the host.{ $clocks ->
        [1] { " " }Clocks are as last seen.
       *[other] { "" }
    }
table-lost-sending = Your move is sent when the host is back; trying again to reach it.
window-take-over = Host it here
window-took-over = This machine is the host now. Its address is in the menu.
window-other-address = New address
window-follow-title = Follow the game to another host
window-follow-text = If another player has taken the game over, type the address on their screen.
window-banner-rival = This game goes on at { $address }, which has taken it over.
window-follow = Go there

## The result

window-you-win = You win!
window-wins = { $name } wins
window-tie = A tie for first place
window-part-left = { $count ->
        [one] 1 square left
       *[other] { $count } squares left
    }
table-part-own-moves = Their own moves only
table-stand-ins-uncounted = A stand-in's moves count for nobody.
window-part-all-placed = +{ $bonus } for placing all
window-part-monomino = +{ $bonus } for the single last
window-out-resigned = Resigned
window-out-time = Timed out
window-out-forfeit = Forfeited
window-record-saved = The record is saved as
window-copy-path = Copy the path
window-rematch = Play again
window-no-rematch = No rematch
window-rematch-awaits = Waiting for { $names } to answer.
window-lines =
    { $first }
    { $second }

## In a tournament

window-hall-waiting = Waiting for the organiser
window-hall-open = Tournament
window-hall-last-game = Last game
window-hall-size = { $plan } · Entrants: { $entrants }
window-hall-result = { $table }: { $result }
window-hall-your-place = You finished in place { $rank }.
window-hall-lost = Your place is kept; trying again to reach the host.
window-hall-leave-title = Leave the tournament?
window-hall-leave-text = You stay entered: join the same host again to come back. A game that the computer has to finish for you earns no points. To withdraw, tell the organiser.
