# Tournaments.

## Words

event-list = { $first }, { $second }
event-round = Round { $round }
event-final = Final
event-the-final = The final
event-table = { $round }, table { $table }
event-stand-in = Computer
event-place = { $place }. { $name }
event-place-left = { $place }. { $name } ({ $left } left)
event-place-bonus = { $place }. { $name } ({ $left } left, bonus { $bonus })
event-place-no-show = { $place }. { $name } (no-show)
event-cell-bye = { $points } (bye)
event-cell-no-show = no-show
event-cell-place = #{ $place }
event-registering = Registration is open: { $players } entered.
event-registering-until = Registration is open: { $players } entered. Play starts when { $wanted } have joined.
event-seated = { $round } is seated and has not started.
event-playing = { $round } is in play. Tables still playing: { $tables }.
event-after = { $round } is over.
event-paused-at = { $stage } The room is paused.

## The hall

hall-plan = { $game }, { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
hall-plan-final = { $plan } and a final
hall-unlisted = You are entered as { $name }, which is not on the organiser's list. You can play, but if you signed up under another spelling, tell the organiser.
question-listed-title = Are you on the list?
question-listed-as = The organiser's list has { $name }, who has not joined yet. Is that you? If not, you play under the name that you typed.
question-that-is-me = That is me
warning-listed-as = The organiser's list has { $name }, who has not joined yet. If that is you, ask the organiser to correct your name.

## Ties

tie-final = Behind { $name } in the final
tie-final-level = Level with { $name } in the final, and behind on points
tie-final-table = At a lower final table than { $name }
tie-finalist = Behind { $name }, who was in the final
tie-wins = Behind { $name } on wins ({ $own } to { $theirs })
tie-head-to-head = Behind { $name } on head to head among the tied
tie-opponents = Behind { $name } on opponents' points ({ $own } to { $theirs })
tie-squares-left = Behind { $name } on squares left a game ({ $own } to { $theirs })
tie-uncounted = Behind { $name }, with no game that was played out and counted
tie-tiles = Behind { $name } on tiles not owned a game ({ $own } to { $theirs })
tie-level = Level with { $name } on every tie-break

## The log

log-listening = The host opened on port { $port }.
log-joined = { $name } joined.
log-joined-unlisted = { $name } joined, and is not on the list.
log-renamed = { $from } is now called { $to }.
log-merged = { $from } is { $to }: their two entries are now one.
log-entered = { $name } was entered.
log-bound = { $name } checked in from a machine.
log-unbound = { $name } may join from another machine.
log-withdrawn = { $name } withdrew.
log-reinstated = { $name } is back in.
log-absent = { $name } is a no-show in this round.
log-seated = { $round } was seated. Tables: { $tables }.
log-exchanged = { $a } and { $b } changed seats.
log-started = { $round } started.
log-on-board = { $table } plays on a real board.
log-off-board = { $table } plays on screens.
log-reported = { $table }: { $places }
log-ruled = { $table }, entered by the organiser: { $places }
log-corrected = { $table }, corrected by the organiser: { $places }
log-with-reason = { $ruling }. Reason: { $reason }
log-clock = From the next round the clock is { $minutes } min + { $seconds } s a move.
log-no-clock = From the next round there is no clock.
log-time-added = { $name } was given { $seconds } s more.
log-paused = The room was paused.
log-resumed = The room was resumed.
log-rounds = The number of rounds is now { $rounds }.
log-finished = The event is over.
log-entered-many = { $count } players were entered.
log-undone = Taken back: { $command }
log-was-undone = (Taken back later) { $entry }
log-freed = The event goes on. Players who were sent home can join again under their names.
log-reopened = { $table } is played after all.
log-guarded = From now on the event has the password that was given.
log-guarded-by-link = From now on the event admits newcomers by its link alone.
log-copied = This is the event as its mirror held it. Each table waits for its players, who may hold newer moves.
log-missed = { $table } ended after the mirror's copy was made. Enter its result from a player's record.

## Commands that cannot be obeyed

event-round-robin-needs-two = A round robin needs a game for two. Choose the fixed or the Swiss format, or another variant.
event-round-robin-length = A round robin lasts until everyone has met. To stop sooner, finish the event.
event-players-range = The number of players must be from { $least } to { $most }.
event-rounds-range = The number of rounds must be from { $least } to { $most }.
event-is-over = The event is over. Only its results and names can still be corrected.
event-clock-empty = A clock needs some time to start with.
event-is-paused = The room is paused. Resume it first.
event-not-paused = The room is not paused.
event-no-such-entrant = Nobody is entered as "{ $name }". Check the name in the list of players.
event-final-started = It is too late for that: the final has started.
event-full = An event takes at most { $most } players.
event-empty-name = A player needs a name that can be seen.
event-name-entered = "{ $name }" is entered already. Give the second player a name that differs by more than case or width.
event-name-unchanged = That is their name already.
event-both-played = { $name } and { $other } have both played, so their entries cannot become one. Withdraw the one that is not needed.
event-has-withdrawn = { $name } has withdrawn already.
event-not-withdrawn = { $name } has not withdrawn, and is not a no-show at a table in play. To undo a no-show in a finished game, correct its result.
event-not-playing = { $name } has no game to play in this round. To change a finished game, correct its result.
event-is-absent = { $name } is a no-show already.
event-not-bound = { $name } has no machine yet, and can join from any.
event-round-in-play = Round { $round } is still in play, at these tables: { $tables }. Wait for them, or enter their results.
event-too-few = A round needs at least { $least } players. Wait for more to join, or add them.
event-no-round-left = Every round has been played. Finish the event, or raise the number of rounds.
event-nothing-shown = No round is seated and waiting to start. Seat the next round first.
event-same-player = Name two different players.
event-has-result = Table { $table } has a result already. You can correct it.
event-no-clock = { $name } is not playing on this program's clock.
event-seconds-range = Add from 1 to { $most } seconds.
event-no-such-table = Round { $round } has no table { $table }. Its tables are 1 to { $last }.
event-round-not-started = Round { $round } has not started, so it has no results.
event-not-at-table = { $name } was not at table { $table } in that round.
event-result-unchanged = That is the table's result already.
event-result-length = Table { $table } has { $seats } seats. Give a place, or the squares left, for each of them in turn order. No-shows may be left out.
event-place-range = A place at this table is from 1 to { $seats }.
event-left-range = The squares left must be from 0 to { $most }.
event-no-bonuses = This event has no bonuses: they belong to advanced scoring. Give the squares left alone.
event-bonus-decides = More than one player placed every piece, so the bonuses decide. Give them with --bonus: 15 for a colour with every piece placed, or 20 if the single square came last.
event-bonus-needs-left = Give the squares left together with the bonuses.
event-bonus-impossible = With { $left } left, the bonus of { $name } can only be { $allowed }.
event-boards-alone = On real boards nobody joins and no computer plays. Leave out --players and --stand-ins.
event-all-on-boards = Every table of this event is a real board.
event-minutes-range = A round lasts from 1 to { $most } minutes.
undo-nothing = There is no command to take back.
undo-round-played = { $round } has moves on its boards, so its start cannot be taken back. To change a result, correct it.
undo-too-late = "{ $command }" cannot be taken back, because of what came after it: "{ $since }" Put it right with another command.

## Event files

event-is-running = This event is already running in another yosumi. Use that one, or stop it first.
event-file-damaged = An event's log is damaged from byte { $at } on. All before that was read, and the file is kept as { $path }. Check the latest results against the records, and enter any that are missing.
event-file-ruined = { $path } is not an event's log, or its beginning is damaged. It has been left untouched. Restore it from a backup, or move it away.
mirror-is-data = { $path } is the data folder itself. Put the mirror on another disk, such as a USB stick.
mirror-no-place = { $path } does not exist. Plug the stick in, or check the mirror's path.
mirror-odd-name = The name of { $path } is not valid text. Choose another folder for the mirror.
mirror-forked = { $path } has changes to this event that this machine lacks, so it has been left untouched. If the event went on at another machine, resume from that mirror in an empty data folder. Otherwise choose another folder for the mirror.
mirror-current = The event is mirrored in { $path }. That folder holds the event's keys, so keep it private.
mirror-failing = The mirror is not being kept up. The event goes on, and is copied again as soon as that can be done. { $cause }
mirror-fetched = Took event { $id } from the mirror in { $path }.

## Standings

standings-rank = Rank
standings-name = Name
standings-points = Points
standings-wins = Wins
standings-opponents = Opponents
standings-left = Left
standings-tiles = Tiles not owned
standings-note = Note
standings-withdrawn = Withdrawn

## The command line

cli-blokus-flags = --variant, --corners and --scoring are for Blokus. Leave them out with --game hexaflip.
cli-host-friendly = In HexaFlip, play with no tile at stake
event-plan = Format: { $format }. Rounds: { $rounds }. Final tables: { $tables }.
event-not-joined = Not joined yet: { $names }
event-not-connected = Not connected: { $names }
event-unlisted = Not on the list: { $names }. If that is a misspelling, "rename NAME NEW" puts it right.
event-may-be-listed = { $name } may be { $listed }. If so: rename "{ $name }" "{ $listed }"
event-no-host = No host answers for this event. If it has stopped, "yosumi tournament run --resume" continues it.
event-real-board = real board
event-missed = enter its result
event-seated-not-joined = Seated, but never joined: { $names }. Whoever does not come is a no-show. "withdraw NAME" leaves them out of rounds that have not started.
event-game-closed = { $table } was still playing, and its game is now closed. If that was a slip, "undo" reopens it. To correct an earlier round, add --round.
event-game-reopened = A reopened game waits until its players are back. To stop waiting for someone, declare them a no-show.
event-has-bye = Bye: { $name }
event-noted = { $name } ({ $note })
event-exported = Wrote { $path }
event-export-replaced = Replaced the earlier standings in { $path }
event-export-in-the-way = { $path } exists, and is not an export of standings. It has been left untouched. Choose another name, or move that file.
event-none = There is no event in { $path }. Create one with "yosumi tournament run", or name its folder with --data.
event-no-such-id = "{ $id }" is not the start of exactly one event's id. "yosumi tournament list" shows them.
event-bad-numbers = "{ $typed }" is not a list of whole numbers from 0 up. Type one for each seat, such as 2,1,4,3.
event-open-quote = A quotation mark is not closed. Put double quotes around a name with a space or an apostrophe in it.
event-unused-flags = --name, --colour, --bots and --games do nothing in a tournament. See --stand-ins and --rounds.
event-resuming = Resuming event { $id }, with its own settings. { $progress }
event-other-unfinished = Event { $id } is unfinished, and has other settings. { $progress } Add --resume to continue it, or --new to create another.
event-type-commands = Type "start" for each round, "status" to see the event, and "help" for all commands.
event-how-to-stop = To stop the host for everyone, type "quit" or press Ctrl-C again. The event can be resumed.
event-stopped = The host has stopped. "yosumi tournament run --resume" continues the event.
event-examples =
    Examples:
      yosumi tournament run --rounds 4 --final 1 --web 8080 --roster players.csv
      yosumi tournament start                       each round, when the room is ready
      yosumi tournament result 7 --left 9,4,21,12   a table on a real board
      yosumi tournament export --csv standings.csv --html site
event-about-tournament = Run a tournament: seat each round, record every game, and keep the standings
event-about-run = Create an event and host it. The same command resumes it after a stop or a crash
event-about-list = List the events in the data folder
event-about-status = Show who is awaited, the seating, and the standings with the reason for each broken tie
event-about-log = Show everything that has happened, with its time
event-about-export = Write the standings as CSV, or the event as web pages. With no flag, print the CSV
event-about-add = Enter players, who then join under these names
event-about-rename = Correct a name, or give a player who mistyped theirs their entry on the list
event-about-seat = Show the next round's seating before it starts, or draw it again
event-about-exchange = Make two players change seats before their round starts
event-about-start = Start the next round, seating it first if need be
event-about-no-show = Stop waiting for a player in this round. One who has placed nothing gets no points
event-about-withdraw = Leave a player out of the rounds that have not started
event-about-reinstate = Undo a withdrawal, a no-show at a table in play, or a walkover in this round
event-about-swap = Let a player join from another machine, and keep their seat
event-about-board = Say that a table of this round plays on a real board
event-about-result = Enter or correct a table's result
event-about-clock = Set the clock for the rounds that have not started
event-about-add-time = Add time to a player's clock in this round
event-about-pause = Stop every table and clock
event-about-resume = Let the room play on after a pause
event-about-rounds = Change the number of rounds before any final
event-about-finish = End the event
event-about-undo = Take back the last command, and reopen any game that it closed. Repeat it to go further back
event-flag-id = The event, by the start of its id. Default: the latest, an unfinished one first
event-flag-rounds = The rounds before any final. Default: 4
event-flag-new-rounds = At least as many as have started
event-flag-format = As few repeat meetings as possible; by standing; or, in games for two, everyone against everyone. Default: fixed
event-flag-final = End with a final of this many tables for the leaders
event-flag-stand-ins = Fill empty seats with the computer, instead of three-player tables and byes
event-flag-roster = Enter the players in an .xlsx or .ods workbook, a CSV file or a plain list
event-flag-players = Start when N have joined, play each round as the last ends, and exit when the event is over
event-flag-web = Serve a read-only page for the projector and for phones on this port
event-flag-grace = How long a table waits for an absent player before the computer takes the seat. Default: 120
event-flag-bot = The strength of computer stand-ins, from 1 to 9. Default: 5
event-flag-order = Has no effect: a tournament shares out the first moves evenly
event-flag-seed = Makes the draw and the stand-ins' choices repeatable
event-flag-resume = Continue the latest event with its own settings, whatever the other flags say. --password and --internet do apply
event-flag-new = Create another event even though one is unfinished
event-flag-json = As JSON, for scripts
event-flag-csv = The standings, for Excel or any spreadsheet
event-flag-html = A folder of web pages with every round and record
event-flag-name = A player's name. Case and width do not matter
event-flag-new-name = The right name. If it is on the list and has not joined, the two entries become one
event-flag-table = The table's number
event-flag-off = Back to the screens
event-flag-round = Default: the last that started
event-flag-places = Each seat's place, in turn order. Equal places share their points
event-flag-left = Each seat's squares left, or in HexaFlip the tiles not owned, in turn order. Without --places, they decide
event-flag-bonus = Under advanced scoring, each seat's bonus: 15 for a colour with every piece placed, or 20 if the single square came last
event-flag-boards = Play on real boards: nobody joins, no computer moves, and you enter the results
event-flag-mirror = Keep a current copy of the event in this folder, or resume from the one in it. It holds the event's keys, so keep it private
event-flag-round-minutes = The length of a round, which the projector's timer counts down
event-flag-no-show = A player who gets no points. Given in a correction, it replaces the earlier no-shows
event-flag-reason = For the log
event-flag-clock = Minutes each and seconds added a move, such as 10+5, or none
event-flag-seconds = From 1 to 3600
event-flag-now = Even with rounds to come, or in the middle of one. Unfinished tables count for nothing
event-final-unplayed = The final has not been played. Start it, or end the event without it with "finish --now".
event-round-unplayed = Round { $round } has not been played. Start it, or end the event early with "finish --now".
event-flag-all-played = In a correction: nobody was a no-show after all
