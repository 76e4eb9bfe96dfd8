# The window: a tournament's organiser.

## A new tournament

organiser-about = Run an event from this machine. Players join once and are led to their seat each round. Everything is saved as it happens, so you can stop and go on later.
organiser-about-playing = To play in someone else's tournament, choose New game, then Join a game.
organiser-unfinished = Go on with
organiser-finished = Finished
organiser-new = New tournament
organiser-step = Step { $step } of { $steps }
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
organiser-boards = Real boards
organiser-boards-detail = Nobody joins and no computer moves. You enter the results.
organiser-length = Round length
organiser-length-hint = Minutes, such as 45
organiser-length-about = The projector counts it down. Without one, it shows the time played.
organiser-mirror = Mirror
organiser-mirror-hint = Optional: a folder on a stick or a share
organiser-mirror-about = A copy for another laptop to resume from. It holds the event's keys: keep it private.
organiser-from-mirror = Resume from a mirror
organiser-from-mirror-text = The folder in which another laptop kept its copy of the event:
organiser-no-mirror = There is no event in { $path }. Give the folder that was chosen as the event's mirror.
organiser-starts = Rounds start
organiser-by-hand = By hand
organiser-by-hand-about = You start each round when the room is ready.
organiser-automatic = By themselves
organiser-automatic-about = The first when this many have joined, and each of the others as the last ends.
organiser-wanted = Players
organiser-wanted-hint = Such as 16
organiser-wanted-missing = Give the number of players at which the first round starts.
organiser-grace = Wait
organiser-grace-about = For a missing player. Then a computer stands in until they are back.
organiser-minutes = { $minutes } min
organiser-level = Stand-in level
organiser-web = Web page
organiser-web-on = Serve it
organiser-web-about = Seatings, standings and live boards, for a projector and for phones.
organiser-port = Port
organiser-port-hint = 0 for any
organiser-port-malformed = "{ $typed }" is not a port for the web page. Give a number up to 65535, or 0 for any that is free.
organiser-roster = Roster
organiser-roster-choose = Read a list of players
organiser-roster-title = Choose a roster
organiser-roster-about = Optional: players are also entered by joining.

## The control room

organiser-join-at = Players join at
organiser-join-virtual = No local network. On a virtual adapter:
organiser-join-local = Only this machine can join, at
organiser-page-at = Web page, with standings and live boards
organiser-no-page = This event has no web page.
organiser-addresses = QR code
organiser-addresses-title = Addresses
organiser-for-phones = For watching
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
organiser-round = round { $round }
organiser-the-final = the final
organiser-all-here = Everyone is connected.
organiser-awaited = Not connected ({ $count }): { $names }. Their tables wait { $seconds } s. Whoever has not come by then gets a stand-in, or loses a game of two.
organiser-unlisted-text = Not on the list: { $names }. If that is a misspelling, correct the name first.
organiser-tables-done = Tables finished: { $done } of { $total }
organiser-pause = Pause the room
organiser-resume = Resume the room
organiser-more = Event
organiser-undo = Undo
organiser-undo-title = Take back your last command?
organiser-boards-print = Print the seating, cards and slips from the web page.
organiser-timer-starts = The round's timer starts.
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
organiser-players-entered = Players: { $all }
organiser-entered = Entered
organiser-nobody-added = Nobody is entered yet. Add the players one by one, or from a roster.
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
organiser-unlisted = Not on the list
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
organiser-add-boards-text = They play from the next round to start.
organiser-add-now = Add
organiser-exchange = Change seats
organiser-exchange-detail = With another player, before the round starts
organiser-exchange-with = Choose who changes seats with { $name }.
organiser-add-time = Add time
organiser-add-time-detail = To their clock in this round
organiser-add-time-for = More time for { $name }
organiser-mark-no-show = Mark as a no-show
organiser-no-show-detail = Stops waiting for them. With nothing placed, they get no points
organiser-reinstate = Reinstate
organiser-reinstate-detail = Undoes a withdrawal, a no-show or a walkover
organiser-swap = Swap their laptop
organiser-swap-detail = They join again from another machine, under this name
organiser-rename = Correct the name
organiser-rename-detail = Or match them with a name on the list
organiser-rename-text = If { $name } is someone on the list who has not joined, choose that name. The two entries become one.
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
organiser-bonus = Bonus of { $name }: 15 for a colour with every piece placed, or 20 if the single square came last.
organiser-reason = Reason, for the log
organiser-save-result = Save the result
organiser-left-missing = Give the squares left as a number for every seat.
organiser-place-missing = Choose a place for every seat. Equal places are a tie.
organiser-reason-missing = Give a reason for the correction. It is kept in the log.
organiser-cut-short-text = Not every round has been played. The standings become final as they are, and the players are sent home.
organiser-swap-text = The machine that { $name } plays on now is sent away, even in mid-game. The next one to join under that name takes over the entry and the seat.
organiser-close-game-text = The game on this table's screens is closed. You then enter the result.
organiser-close-game = Close the game
