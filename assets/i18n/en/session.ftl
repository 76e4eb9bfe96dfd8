## Storage

store-no-home = This system has no data folder for you. Name one with --data.
store-unwritable = Cannot write to { $path }: { $cause }. Free some space, fix its permissions, or choose another folder with --data.
store-newer-version = { $path } was written by a newer yosumi and has been left untouched. Upgrade to open it.
settings-unreadable = The settings are not used or saved until you mend or delete their file. { $path }:{ $cause }
settings-not-unicode = { $path } is not UTF-8. Save it as UTF-8, or delete it.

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
trouble-garbled = The host sent something that this version cannot read. Check that you both run the same release.
trouble-closed = The connection to the host was lost.
trouble-silent = The host has stopped answering.
trouble-host-stopped = The host has stopped.
trouble-game-not-there = A host answers at that address, but it does not have this game. It may need --resume.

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
refused-no-such-table = The host has no such table. Check its name.
refused-unknown-name = The free seats are kept for the players in the record. Join under your name in it, or ask the host to open a seat.
refused-not-seated = You have no seat at this table.
refused-bad-proof = The host did not accept this machine's key. Something between you may be altering the connection.
refused-wrong-password = The password is wrong. Ask the host for it.
refused-too-many-guesses = Too many wrong passwords came from this address. Try again in { $seconds } s.
refused-disk = The host cannot write to its disk, so it accepts nothing for now.
refused-unsupported = The host does not support that. It may need upgrading.

## Holds

hold-gathering = Waiting for the players to return, in case one has newer moves. The clocks are stopped.
hold-disk = Paused: the host cannot write to its disk ({ $cause }). No move is lost, and play goes on once it can.
hold-superseded = This game went on at another host. Join that host to play on.

## Questions

question-password = This table needs a password.
question-changed-key = This host's key has changed from { $remembered } to { $offered }. That is expected if another machine now has its address, or its data folder is new. Otherwise someone may be posing as the host. Go on only if the host's screen shows the new key.
question-pick-table = Choose a table.
question-second-version = This host has a second version of the game, without moves that you saw. If you go on with the host's version, yours is kept as a separate record.

## Endings

ending-left = You left the table.
ending-declined-by = { $name } declined the rematch.
ending-no-rematch = The host offers no rematch.
ending-declined = Not joined. { $question }
ending-removed = The host removed you from the table.
ending-replaced = Your seat's key connected from somewhere else, which now has the seat.
ending-table-closed = The host closed the table.
