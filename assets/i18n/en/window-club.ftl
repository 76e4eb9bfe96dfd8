# The window: the club and tournaments.

## The menu

window-highscore = Highscore
window-tournament = Tournament
window-menu-guest = Not signed in
window-menu-signed-in = Signed in as { $name }
window-hexaflip-tagline = Flip, win and collect tiles
window-play-computer = Play the computer
window-play-computer-detail = No tile of yours is at risk
window-tiles-need-account = Your tiles and points are kept in your account at the home club.

## The home club

window-club = Club and account
window-home-club = Home club
window-club-own = This machine's club
window-club-own-detail = No set-up: accounts and scores are kept on this machine
window-club-about-own = A club keeps accounts, scores and tiles. To share them with friends, all choose the same home club: a machine that runs "yosumi club".
window-club-about-remote = Your account, scores and tiles are kept there, and the tables that you host open there.
window-club-change = Choose another club
window-club-address = Club's address
window-club-choose = Choose this address
window-club-asking = Asking the club…
window-club-not-trusted = The club's key has changed, so nothing was sent. Ask its owner whether they have moved or reinstalled it.
window-try-again = Try again

## Accounts

window-account = Account
window-guest = Guest
window-account-about = Games under this name at the club's tables count for the highscore.
window-sign-in = Sign in
window-sign-out = Sign out
window-sign-in-at = Your account at { $club }
window-sign-in-about = With an account your wins earn points, and you collect HexaFlip tiles. Guests can play with just a name.
window-sign-in-new = New here? Choose a name and a password, and the account is made.
window-account-password-hint = The club never sees it
window-remember = Remember me on this machine
window-remember-detail = Turn it off on a machine that others use. The password is never stored.
window-create-title = Create an account?
window-create-text = There is no "{ $name }" at { $club } yet. To create that account, type the password once more.
window-create-second-club = This machine has used an account at { $club }. Clubs share nothing: a second account has its own points and tiles.
window-create-differs = That is not the password that you typed first. Try again, or cancel to change it.
window-create-refused = There is no account "{ $name }" yet, and this password cannot create it. { $why }
window-create = Create the account
window-password-again = The same password again
window-passwords-differ = The two passwords differ. Type them again.
window-change-password = Change password
window-password-old = Present one
window-password-old-hint = Your present password
window-password-new = New one
window-password-new-hint = Your new password
window-password-repeated = Once more
window-password-signs-out = Every other machine is signed out.
window-password-changed = Your password has been changed.

## Highscores

window-scores-by-points = By points
window-scores-by-wins = By wins
window-scores-history = My games
window-scores-of = Scores of { $club }
window-scores-other-club = Another club
window-scores-sign-in = Sign in to see your own place and games.
window-scores-no-games = Your games are listed here as they end.

## Hosting and joining with an account

window-game = Game
window-order = Order
window-table-at = Table
window-at-club = At the home club
window-at-machine = On this machine
window-about-at-club = The table opens at { $club }, and the game counts there.
window-about-at-machine = The game does not count at your home club.
window-stakes = Play
window-for-trophy = For a trophy
window-friendly = A friendly game
window-against-computer = The computer
window-about-trophy = Between two accounts the winner takes a tile of the loser's, for good. With a guest nothing is at stake.
window-about-friendly = No tile changes hands. Between two accounts the winner still earns points.
window-about-computer = You lose no tile. Signed in, you play with your own tiles and earn points by the level.
window-as-member = Sign in and play
window-about-player = As a guest, unless you are signed in to this host's club under this name.
window-about-member = With an account at this host's club, so that your wins earn points.
window-about-spectator = You see the game and take no seat.
window-name-of-account = That name has an account
window-club-closed = The home club did not open the table
window-club-no-tables = The host at that address does not let visitors open tables. Its owner can run "yosumi club" for that.
window-host-here = Host here
window-host-here-text = You can host on this machine instead. The game then does not count at the home club.

## A new tournament

organiser-about = Run an event from this machine. Players join once and are led to their seat each round. Everything is saved as it happens, so you can stop and go on later.
organiser-about-playing = To play in someone else's tournament, choose New game, then Join a game.
organiser-unfinished = Go on with
organiser-finished = Finished
organiser-new = New tournament
organiser-step = Step { $step } of 2
organiser-next = Next
organiser-open = Open registration
organiser-name = Name
organiser-name-hint = Such as Spring Open
organiser-place = Place
organiser-format = Seating
organiser-fixed = Fixed rounds
organiser-fixed-about = Players meet as many different opponents as possible.
organiser-swiss = Swiss
organiser-swiss-about = Players meet others of like standing.
organiser-round-robin = Round robin
organiser-round-robin-about = Everyone meets everyone, in as many rounds as that takes.
organiser-rounds = Rounds
organiser-rounds-count = { $count }
organiser-final-tables = { $count ->
    [one] 1 table
   *[other] { $count } tables
}
organiser-final-about = One more round, for the leaders.
organiser-fill = Odd numbers
organiser-fill-three = Tables of three
organiser-fill-bye = A bye
organiser-fill-stand-ins = Computer stand-ins
organiser-web = Web page
organiser-web-on = Serve it
organiser-web-about = Seatings, standings and live boards, for a projector and for phones.
organiser-port = Port
organiser-port-hint = 0 for any
organiser-port-malformed = "{ $typed }" is not a port for the web page. Give a number up to 65535, or 0 for any that is free.
organiser-roster = Roster
organiser-roster-choose = Read a CSV file
organiser-roster-title = Choose a roster
organiser-roster-about = Optional: players are also entered by joining.
organiser-roster-new = Not entered yet: { $count }.

## The control room

organiser-join-at = Players join at
organiser-join-virtual = No local network. On a virtual adapter:
organiser-join-local = Only this machine can join, at
organiser-page-at = Web page, with standings and live boards
organiser-no-page = This event has no web page.
organiser-addresses = Details
organiser-addresses-title = Addresses
organiser-for-phones = For phones
organiser-for-projector = For the projector
organiser-copy-page = Click to copy
organiser-plan = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
organiser-seat = Seat { $round }
organiser-start = Start { $round }
organiser-start-title = Start { $round }?
organiser-start-now = Start
organiser-all-here = Everyone is connected.
organiser-awaited = Not connected ({ $count }): { $names }. Their tables wait { $seconds } s, and then a computer stands in.
organiser-tables-done = Tables finished: { $done } of { $total }
organiser-pause = Pause the room
organiser-resume = Resume the room
organiser-more = Event
organiser-schedule = Rounds and clock
organiser-schedule-detail = For the rounds that have not started
organiser-clock-text = The clock from the next round, in minutes + seconds a move:
organiser-finish = Finish the event
organiser-finish-detail = Make the standings final as they are
organiser-finish-title = Finish the event?
organiser-finish-text = No further round can be played. Results can still be corrected.
organiser-abandon-text = A round is in play. Its unfinished tables will count for nothing, and no further round can be played.
organiser-stop-text = Every table stops until you open this event again, under Tournament. Nothing is lost, and the players reconnect by themselves.
organiser-stop-over-text = The event is over, but some players are still connected. The web page stops too.
organiser-export = Export the results
organiser-export-detail = Standings as CSV, and the event as web pages
organiser-export-text = The standings as CSV for a spreadsheet, and the whole event as web pages, go into this folder:
organiser-folder-hint = Folder
organiser-write = Export
organiser-exported = Wrote { $sheet } and { $site }

## Its lists

organiser-players = Players: { $here } of { $all } here
organiser-tables = Tables
organiser-standings = Standings
organiser-log = Log
organiser-hint-player = Click a player to see what you can do.
organiser-hint-table = Click a table for its seats and its result.
organiser-search = Search
organiser-nothing-found = Nothing matches the search.
organiser-nobody = Nobody is entered yet. Read out the address: players are listed as they join.
organiser-no-tables = The tables are shown here once the first round is seated.
organiser-only-missing = Only those missing
organiser-column-state = State
organiser-column-seat = Seat
organiser-column-time = Time
organiser-column-entry = What happened
organiser-connected = Connected
organiser-not-connected = Not connected
organiser-not-joined = Has not joined
organiser-no-show = No-show
organiser-bye = Bye
organiser-reseat = Draw again
organiser-table-seated = Not started
organiser-table-waiting = Waiting
organiser-table-move = Move { $ply }
organiser-table-board = Real board
organiser-table-done = Finished
organiser-table-void = Unfinished
organiser-place-left = #{ $place } · { $left } left

## Players

organiser-add = Add a player
organiser-add-text = They play from the next round to start. The first machine to join under the name takes the entry.
organiser-add-now = Add
organiser-exchange = Change seats
organiser-exchange-detail = With another player, before the round starts
organiser-exchange-with = Choose who changes seats with { $name }.
organiser-add-time = Add time
organiser-add-time-detail = To their clock in this round
organiser-add-time-for = More time for { $name }
organiser-mark-no-show = Mark as a no-show
organiser-no-show-detail = No points in this round, and a computer takes the seat
organiser-reinstate = Reinstate
organiser-reinstate-detail = Undoes a withdrawal or a no-show
organiser-swap = Swap their laptop
organiser-swap-detail = They join again from another machine, under this name
organiser-withdraw = Withdraw
organiser-withdraw-detail = Left out of later rounds. Their results stay

## Results

organiser-on-board = Plays on a real board
organiser-on-board-detail = No game runs on screens, and you enter the result.
organiser-enter = Enter the result
organiser-correct = Correct the result
organiser-result-of = Result: { $table }
organiser-result-ends-game = This table is playing on screens. A result entered here stands in place of its game.
organiser-result-came = This table's game has just ended. Saving now corrects its result.
organiser-left-hint = –
organiser-reason = Reason, for the log
organiser-save-result = Save the result
organiser-left-missing = Give the squares left as a number for every seat.
organiser-place-missing = Choose a place for every seat. Equal places are a tie.
organiser-reason-missing = Give a reason for the correction. It is kept in the log.
organiser-cut-short-text = Not every round has been played. The standings become final as they are, and the players are sent home. This cannot be undone.
organiser-swap-text = The machine that { $name } plays on now is sent away, even in mid-game. The next one to join under that name takes over the entry and the seat.
organiser-close-game-text = The game on this table's screens is closed, and cannot be continued. You then enter the result.
organiser-close-game = Close the game
