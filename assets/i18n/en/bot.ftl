engine-command = The engine's command is empty or has an unclosed quote. Give a program and its arguments, such as "pentobi-gtp --level 5".
engine-start = The engine "{ $program }" could not be started: { $cause }. Check its name and path.
engine-ended = The engine ended before it answered "{ $command }". Run its command by itself to see why.
engine-silent = The engine did not answer "{ $command }" within { $seconds } s, and was stopped. If it was still thinking, try a lower level.
engine-not-gtp = The engine said "{ $answer }", which is not a GTP answer. Check that the command starts it in GTP mode.
engine-refused = The engine refused a command ({ $reason }). It must speak Pentobi's dialect of GTP and know this variant.
engine-needs-fixed-corners = The engine refused a move of this game, in which colours may start in any corner. Use a table with fixed corners.
engine-unknown-game = An engine can play only Blokus, and this table's game is not one that it can be given.
engine-set-up = The set-up position could not be written to a temporary file for the engine: { $cause }. Free some space in the temporary folder, or check its permissions.
engine-resigned = The engine resigned. To make Pentobi play on, add --noresign to its command.
engine-passed = The engine passed although it can place a piece.
engine-no-move = The engine's move "{ $answer }" is not the squares of a piece.
engine-illegal = The engine's move "{ $answer }" is illegal. { $rule }
engine-lost-game = { $cause } This game is resigned, and the engine starts afresh in the next.

gtp-no-book = yosumi has no opening book, so --book has no effect.
gtp-pipe-failed = The connection to the GTP controller failed: { $cause }

analysis-progress = Analysing
analysis-no-moves = { $path } has no placements to analyse.
analysis-needs-record = { $path } would be a picture, which cannot hold an analysis. Name a .blk or .blksgf file.
