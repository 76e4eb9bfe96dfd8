verbatim = { $text }

## Storage

store-no-home = This system has no data folder for you. Name one with --data.
store-unwritable = Cannot write to { $path }: { $cause }. Free some space, fix its permissions, or choose another folder with --data.
store-newer-version = { $path } was written by a newer yosumi and has been left untouched. Upgrade to open it.
store-file-unreadable = This file is not used or changed until you mend or delete it. { $path }:{ $cause }
store-file-too-large = { $path } is larger than { $kilobytes } KiB, which it has no need to be. It is not used or changed until you mend or delete it.

## Addresses and connections

address-malformed = "{ $address }" is not an address. Type it as the host shows it, such as 192.168.1.20 or [fd00::5]:24420.
address-port = The port in "{ $address }" must be a number from 1 to 65535.
trouble-unknown-name = No machine of that name was found. Check the spelling, or type the IP address that the host shows.
trouble-refused = The connection was refused: nobody is hosting at that address and port. Check both, and that the host has started.
trouble-timed-out = The connection timed out. Check the address, that you are on the same network, and the host's firewall.
trouble-network = The host cannot be reached ({ $cause }). Check this machine's cable or Wi-Fi, and the address.
trouble-not-yosumi = Something answers at that address, but it is not yosumi. Check the port.
trouble-upgrade-here = The host runs a newer version of yosumi. Upgrade this machine to join.
trouble-upgrade-there = The host runs an older version of yosumi. The host must upgrade.
trouble-garbled = The host sent something that this version cannot read ({ $cause }). Check that you both run the same release.
trouble-closed = The connection to the host was lost.
trouble-silent = The host has stopped answering.
trouble-host-stopped = The host has stopped.
trouble-game-not-there = A host answers at that address, but it does not have this game. It may need --resume. If it is a new host, leave and join it afresh.

## Refusals

refused-illegal = The rules do not allow that move.
refused-not-your-turn = It is not your turn.
refused-stale = The game changed before your input arrived. Look again, then repeat it.
refused-not-started = The game has not started.
refused-already-started = The game has already started.
refused-paused = The game is paused. Any player can resume it.
refused-not-paused = The game is not paused.
refused-on-hold = The table is on hold and takes no moves for now.
refused-owner-only = Only the hosting player can do that.
refused-not-your-seat = That seat is not yours.
refused-no-such-player = Nobody is in that seat.
refused-already-out = That player is already out.
refused-colour-taken = Another player has chosen that colour.
refused-seats-empty = Some seats are still empty. Wait for players, or add computer players.
refused-player-present = That player is here, so their seat cannot be given away.
refused-no-substitute = Nobody is standing in at that seat.
refused-nothing-to-take-back = You have no move that can be taken back.
refused-nothing-to-answer = Nothing is waiting for your answer.
refused-busy = The table is busy. Try again in a moment.
refused-full = The table is full. You can watch, or ask the host to open a seat.
refused-no-such-table = The host has no such table. Check its name. If you were playing there, that game has ended, or its host has not resumed it.
refused-unknown-name = The free seats are kept for the players in the record. Join under your name in it, or ask the host to open a seat.
refused-not-seated = You have no seat at this table.
refused-bad-proof = The host did not accept this machine's key. Something between you may be altering the connection.
refused-wrong-password = The password is wrong. Ask the host for it.
refused-too-many-guesses = Too many wrong passwords came from this address. Try again in { $seconds } s.
refused-disk = The host cannot write to its disk, so it accepts nothing for now.
refused-unsupported = The host does not support that. It may need upgrading.

## Holds

hold-gathering = Waiting for the players to return, in case one has newer moves. The clocks are stopped at this host.
hold-disk = Paused: the host cannot write to its disk ({ $cause }). No move is lost, and play goes on once it can.
hold-superseded = This game went on at another host. Join that host to play on, or have the hosting player continue here with this version.

## Questions

question-password = This table needs a password.
question-changed-key = This host's key has changed from { $remembered } to { $offered }. That is expected if another machine now has its address, or its data folder is new. Otherwise someone may be posing as the host. Go on only if the host's screen shows the new key.
question-pick-table = Choose a table.
question-second-version = This host has a second version of the game, which may lack moves that you saw. If you go on with the host's version, yours is kept as a separate record.

## Endings

ending-left = You left the table.
ending-declined-by = { $name } declined the rematch, or has left.
ending-no-rematch = The host offers no rematch.
ending-declined = Not joined. { $question }
ending-removed = The host removed you from the table.
ending-replaced = Your seat's key connected from somewhere else, which now has the seat.
ending-table-closed = The host closed the table.

## News at a table

news-joined = { $name } joined.
news-left-lobby = { $name } left.
news-left-seat = { $name } is no longer seated.
news-away = { $name } is away. Their seat is kept.
news-back = { $name } is back.
news-name-taken = Another player has your name, so you are { $name }.
news-colour-taken = You cannot have { $wish } at this table, so you are { $colour }.
news-paused = { $name } paused the game.
news-resumed = The game goes on.
news-resigned = { $name } resigned.
news-out-of-time = { $name } ran out of time.
news-forfeit = { $name } is gone, and forfeits.
news-seat-open = { $name }'s seat is open to a newcomer.
news-stand-in = { $other } now plays for { $name }.
news-seat-back = { $name } has their seat back.
news-own-seat-back = You have your seat back from the stand-in.
news-no-show = A stand-in finished your game, so it earns you no points.
news-takeback-asked = { $name } asks to take back the moves from move { $ply } on.
news-takeback-dropped = No move is taken back.
news-taken-back = The moves from move { $ply } on were taken back.
news-link-lost = { $why } Your seat and the record so far are safe. Reconnecting...
news-reconnected = Connected again.
news-rival = Another host, at { $address }, says that it has taken this game over.
news-own-version-kept = Your version is kept in the records folder as { $name }.

name-player = Player
name-computer = Computer
computer-no-move = The computer player found no move.

## Hosting

listen-port-busy = Port { $port } is in use, perhaps by another yosumi host. Stop that program, or choose another port with --port.
listen-foreign-address = { $address } is not an address of this machine. Check --bind, or leave it out.
listen-failed = Cannot listen on port { $port }: { $cause }. Choose another port with --port.
host-position-over = The game is over at that position. Choose an earlier one.
host-by-name = The game goes on in a new record, so players get their seats by name: { $names }.
host-record-over = The game in { $path } is over, so it cannot be continued.
resume-nothing = No stopped host has left an unfinished game in { $path }. Check --data, or continue from a record with --from.
resume-nothing-readable = No game could be resumed. { $cause }
takeover-not-now = Only a player who has lost the host of an unfinished game can take it over.
takeover-impossible = This game cannot be moved to another host.
warning-newer-client = Someone at { $address } could not join, because their yosumi is newer. Upgrade this host.
warning-older-client = Someone at { $address } could not join, because their yosumi is older. They must upgrade.
warning-no-password = This host asked for no password, so yours was not used and has not proved who the host is.
system-exhausted = The system refused a thread or a socket ({ $cause }). Close some programs and try again.

## Journals, tickets and keys

store-unreadable = Cannot read { $path }: { $cause }. Check its permissions.
journal-failing = Cannot write the journal { $path }: { $cause }. Every table is paused, and goes on by itself once you free some space.
journal-damaged = A journal is damaged from byte { $at } on. All before that was recovered, and the file is kept as { $path }. Returning players bring any later moves, or use --from with a record.
journal-table-unreadable = A journal has a table that this version cannot continue. The file is kept as { $path }.
keyring-damaged = { $path } is damaged. Restore it from a backup, or delete it to start afresh.
warning-ticket = Cannot save your seat in { $path }: { $cause }. You can play on, but could not get the seat back after a crash.
record-not-kept = The game is over, but this machine has no record of it yet. { $cause } Then join again to fetch it.
journal-torn = A journal ends in the middle of an entry, as after a power cut. All before that was recovered, and the file is kept as { $path }.
resume-port-lost = The players who used port { $port } must join again at the address shown. { $cause }
host-too-many-bots = --bots { $bots } is too many: this game has room for { $most }.
news-not-in-record = No free seat has your name, so you run this table as a spectator. To play, host again under your name in the record.
refused-player-away = A player who would have to agree is away.

refused-name-of-account = That name belongs to an account at this club. Sign in to it, or choose another name.
refused-for-trophy = That cannot be done in a game for a trophy.
refused-in-tournament = In a tournament only the organiser can do that.
refused-name-entered = Another machine has entered this tournament under that name. Choose another, or ask the organiser to move your entry to this machine.
refused-event-over = This tournament is over.
hold-club = A game for a trophy needs the club's database, which does not answer. It starts as soon as it does.
hold-staked = { $name } is playing for a trophy at another table. This game starts when that one ends. If it was broken off, its host can resume it, or the club's owner can run: yosumi club release "{ $name }"
hold-room = The organiser has paused the room. The clocks stand still.
refused-no-open-table = This club has no table with a free seat yet. Wait for a friend to open one, or host a game there yourself.
news-playing-as-guest = You play as a guest: this host's club does not know your sign-in, or does not answer.
ending-event-over = The tournament is over.
news-table-closed = The organiser has closed this table.
refused-account-seated = Your account is at this table already. Leave it on the other machine, or join under another name.
organise-not-organiser = Only the organiser can do that, with the data folder that the tournament runs from.
organise-no-event = The host on that port is not running a tournament.
organise-unreachable = The tournament is running, but its host does not answer on port { $port }. { $why } If it was started with --bind, give the same here.
organise-no-answer = The host did not confirm the command. Look at the tournament's log to see whether it was carried out.
ending-entry-moved = Your entry in the tournament has moved to another machine. To play here again, ask the organiser.
listen-web-failed = The web page cannot be served on port { $port }, which is in use or not allowed. Choose another with --web.
news-points = { $name } earns { $points } points.
news-wants-rematch = { $name } wants a rematch.
hall-finalists-first = Standings, finalists first

## Records and seats that are kept

record-old-kept-beside = { $path } held moves, comments or other text that the new record lacks, so the old file is kept as { $beside }.
record-written-beside = { $path } is read-only or holds another version of the game, so this version is in { $beside }.
record-saved-with-note = Saved { $path }. { $note }
record-read-only = { $path } is read-only, and was left as it is. Choose another name, or make it writable.
record-large-file-kept = { $path } is too large to be a record, and was left as it is. Choose another name.
news-record-completed = A game ended while you were away. Its final record is now in { $path }.
news-copy-unfinished = Your record { $path } is unfinished. You get the rest when you reach its host after the game has ended.
news-link-lost-playing = { $why } Your seat is safe. Your record stays unfinished until you reach the host. Reconnecting...
advice-copy-unfinished = Your copy of the record is unfinished. If the game ends without you, you get the rest when you next join this host.
advice-may-have-moved = If the others have taken the game over, it goes on there, clocks and all. Ask them for the new address.
ticket-damaged = The key to one of your seats is damaged, and is kept as { $path }. To play on in that game, ask its host to give your seat to a newcomer, and join again.
host-key-damaged = This machine's key as a host, { $path }, is damaged. Restore it from a backup, or delete it to get a new key, which those who join will be asked to confirm.
