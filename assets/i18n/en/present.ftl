clock-short = { $minutes } min + { $seconds } s
clock-long = { $minutes } min each, plus { $seconds } s a move
clock-none = no clock

hall-untitled = Tournament
hall-result = { $table }: { $result }
hall-final-standings = Final standings
hall-standings = Standings
hall-withdrawn = You have been withdrawn. To play on, ask the organiser.
hall-your-place = You finished in place { $rank }.
hall-bye = { $round }: you sit this one out.
hall-on-board = { $table }, with { $names }, on a real board. Please go there.
hall-call = { $table }, with { $names }.
hall-entered = You are entered as { $name }. Stay here: you are led to your seat each round.
hall-watching = You are watching.
hall-web = Every board, live: { $address }
hall-leave-title = Leave the tournament?
hall-leave-text = You stay entered: join the same host again to come back. A game that the computer has to finish for you earns no points. To withdraw, tell the organiser.
hall-lost = Your place is kept; trying again to reach the host.

leave-stop-hosting-title = Others need this host. Stop it anyway?
leave-stop-hosting-text = No move is lost: a game under way waits until you choose Continue, or one of them takes it over.
leave-stop-hosting = Stop hosting
leave-agree = Leave the table
leave-unchosen = You have won. If you leave now, the strongest tile is chosen for you.
leave-trophy = Unless you are back within { $minutes } minutes, you lose it, and one of your tiles for good. The main menu leads back to it.
leave-hosting = Your seat is kept, and this machine goes on hosting for the others.
leave-local = The game is saved. Choose Continue in the main menu to go on with it.
leave-seat = Your seat is kept. Join the same host again to take it back.
leave-title = Leave this game?

form-title-host = Host a game
form-title-hexaflip = HexaFlip against the computer
form-title-local = Play on this machine
form-as-account = { $name } (signed in)
form-as-guest = { $name } (guest)
form-your-name = Your name
form-name-hint = Name
form-any-colour = any
form-colour = Your colour
form-game = Game
form-opponent = Play
form-variant = Variant
form-corners = First piece
form-scoring = Scoring
form-bots = Computer players
form-level = Computer level
form-none = None
form-clock = Clock
form-order = Order
form-order-joined = As seated
form-order-drawn = Random order
form-hints = Hints
form-hints-on = Hints allowed
form-hints-off = No hints
form-set = set
form-password = Password
form-password-optional = None: anyone who can reach you may join
form-password-or-link = None: only those with your link may join
form-event = Event
form-event-hint = Event (optional)
form-place = Place
form-place-hint = Place (optional)
form-table-at = Table
form-at-club = At the home club
form-at-machine = On this machine
form-about-at-club = The table opens at { $club }, and the game counts there.
form-about-at-machine = The game does not count at your home club.
form-about-trophy = Between two accounts the winner takes a tile of the loser's, for good. With a guest nothing is at stake.
form-friendly = A friendly game
form-about-friendly = No tile changes hands. Between two accounts the winner still earns points.
form-against-computer = The computer
form-about-computer = You lose no tile. Signed in, you play with your own tiles and earn points by the level.

stakes-trophy = For a trophy
stakes-if-accounts = For a trophy, if both players are signed in
stakes-guest = No trophy: as a guest you are lent your tiles
stakes-none = No trophy

offer-other-address = New address
offer-main-menu = Main menu
offer-follow = Go there
offer-take-over = Host it here
offer-go-on-here = Continue here
offer-go-on = Go on without them
offer-allow = Allow
offer-refuse = Refuse
offer-resume = Resume
offer-take-seat-back = Take my seat back
offer-sit = Take the seat
offer-seats = Seats
offer-rename = Change name
offer-resign = Resign
offer-remove = Remove
offer-close-table = Close the table
offer-rematch = Play again
offer-no-rematch = No rematch
offer-add-computer = Computer
offer-add-local = Someone here
offer-move-later = Play later
offer-move-earlier = Play earlier
offer-give-computer = To computer
offer-give-newcomer = To newcomer
offer-give-back = Give back
offer-start = Start the game
offer-start-with-computers =
    Start with { $count ->
        [one] 1 computer
       *[other] { $count } computers
    }
offer-pause = Pause
offer-takeback = Take back move { $ply }
offer-resign-named = Resign for { $name }

notice-rival = This game goes on at { $address }, which has taken it over.
notice-lost = No move is lost; trying again to reach the host.{ $clocks ->
        [1] { " " }Clocks are as last seen.
       *[other] { "" }
    }
notice-at = { $message } This host's address is { $address }.
notice-takeback-open = { $name } has asked to take back move { $ply }. Waiting for the answers.
notice-takeback = { $name } asks to take back move { $ply } and those after it.
notice-paused = { $name } paused the game.{ $clocks ->
        [1] { " " }The clocks are stopped.
       *[0] { "" }
    }
notice-lent = Someone is standing in at your seat.
notice-seat-open = You are watching, and a seat is open.
notice-away-trophy = { $name } is away, and loses the game and a tile unless back within { $time }.
notice-away = { $name } is away. Waiting for them; the seat is kept.

prompt-add-local-title = Who else plays on this machine?
prompt-follow-title = Follow the game to another host
prompt-follow-text = If another player has taken the game over, type the address on their screen.

confirm-resign-trophy = You lose the game, and the winner takes a tile of your hand for good. This cannot be undone.
confirm-resign-loses = You lose the game. This cannot be undone.
confirm-resign-text = You place no more pieces, and rank below everyone who plays on. This cannot be undone.
confirm-resign-title = Resign for { $name }?
confirm-remove-title = Remove { $name }?
confirm-remove-text = They forfeit this game. This cannot be undone.
confirm-close-table-title = Close the table for good?
confirm-close-table-text = The game ends unfinished for everyone, and cannot be continued. Its record so far is kept.

question-changed-key-title = The host's key has changed
question-trust-key = Trust the new key
question-second-version-title = Two versions of this game
question-use-hosts-version = Go on with the host's version
question-table-free = { $count ->
        [0] Full
        [one] 1 seat free
       *[other] { $count } seats free
    }
question-table-named = Table { $name }

result-out-resigned = Resigned
result-out-time = Timed out
result-out-forfeit = Forfeited
result-part-left = { $count ->
        [one] 1 square left
       *[other] { $count } squares left
    }
result-part-all-placed = +{ $bonus } for placing all
result-part-monomino = +{ $bonus } for the single last
result-part-owned =
    { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    } on the board
result-you-win = You win!
result-wins = { $name } wins
result-tie = A tie for first place
result-review-blokus-only = The editor is for Blokus. Type moves for this game's moves, or give its record to "yosumi show".
result-review-after-event = Your next game could start meanwhile. Review this one afterwards, under Records.
result-rematch-awaits = Waiting for { $names } to answer.

trophy-won = You took { $tile } from { $name }.
trophy-lost = { $name } took your { $tile }.
trophy-taken = { $winner } took { $tile } from { $loser }.
trophy-choose = Take one tile of their hand, for good.
trophy-wait = { $name } is choosing one tile of your hand to keep.
trophy-watch = { $winner } is choosing one tile of { $loser }'s hand to keep.

rules-variant-classic = Classic
rules-variant-two = Two players
rules-variant-three = Three players
rules-variant-duo = Duo
rules-about-classic = Four players, with a colour each.
rules-about-two = Two players, with two colours each.
rules-about-three = Three players, who take turns to move the fourth colour.
rules-about-duo = Two players on a small board, starting near the middle.
rules-corners-fixed = Fixed corners
rules-corners-any = Any free corner
rules-scoring-basic = Basic scoring
rules-scoring-advanced = With bonuses

lobby-full = Everyone is here.{ $starts ->
        [0] { " " }Waiting for the host to start.
       *[other] { "" }
    }
lobby-seats =
    { $count ->
        [one] Waiting for 1 more player.
       *[other] Waiting for { $count } more players.
    }

seat-stand-in = Stand-in: { $name }
seat-computer = Computer, level { $level }
seat-account = Signed in
seat-guest = Guest
seat-open = Open seat
seat-reserved = Not here
seat-away = Away

sign-in-heading = Your account at { $club }
sign-in-create-title = No such account yet. Create it?
sign-in-create-text = This club has nobody named { $name }.
sign-in-create = Create the account
sign-in-second-club = This machine already has an account at { $club }. An account here is a separate one: its points and tiles stay in this club.
sign-in-passwords-differ = The two passwords differ. Type them again.

status-opening = Opening the table...
status-connecting = Connecting to { $address }...
status-over = Game over
status-lobby = Lobby
status-ended = No longer at the table
status-lost = Reconnecting…
status-paused = Paused
status-your-turn = Your turn, { $name } ({ $colour })
status-their-turn = Waiting for { $name } ({ $colour })
status-nameless = Player { $seat }
status-your-trophy = Choose your trophy
status-their-trophy = { $name } is choosing a trophy
status-your-hand = Pick your hand
status-their-hand = { $name } is picking a hand
status-fetching = Fetching the tiles...
status-hands = The hands are being picked

tiles-given = You were given { $tile }, so that you have 13 again.
tiles-won = You won { $tile } from { $name }.
tiles-lost = You lost { $tile } to { $name }.
tiles-bought = You bought { $tile }.
tiles-starter = Welcome! { $count } tiles came with your account.

store-confirm = Buy { $tile } ({ $tier })?
store-cost = It costs { $price } points, which leaves you { $left }.
store-agree = Buy

unfinished-rejoin = Back to your game
unfinished-rejoin-detail = At { $address }
unfinished-continue = Continue
unfinished-continue-detail = Bring back your unfinished game
unfinished-unsaved = Unsaved record
unfinished-unsaved-detail = Go on where the editor stopped
