## Files

record-at = { $path }:{ $line }: { $cause }
record-about = { $path }: { $cause }
record-warning = warning: { $warning }
record-missing = { $path }: There is no such file.
record-unreadable = { $path }: It cannot be read: { $cause }
record-unwritable = { $path } could not be written, and is as it was: { $cause }
record-extension = { $path }: End the name with .blk, .blksgf, .png, .svg or .gif, to say which format to write.
record-too-large = A record may be at most { $limit } MiB. Split it into several files.
record-too-many-moves = A record may have at most { $limit } moves. Split it into several files.
record-line-too-long = A line may be at most { $limit } KiB. Break it into shorter ones.
file-encoding = This line is not text in { $encoding }, which the file's byte-order mark or CA property names. Mend the line, or name the right encoding.
file-not-text = This is not a text file, or it is UTF-16 with no byte-order mark. Save it as UTF-8 text.
record-not-a-record = This is not a game record: it has no header and no moves. The formats read are .blk, .blksgf, .hexaflip and lists of GPCC codes.
record-newer-version = This record is in version "{ $version }" of the format. Upgrade yosumi to read it.
record-newer-kept = { $path } is a record from a newer yosumi, and was left as it is. Choose another name, or upgrade.
record-more-warnings =
    { $count ->
        [one] There is one more warning.
       *[other] There are { $count } more warnings.
    }

## The header

record-key-twice = "{ $key }" has another value on line { $first }. Keep one of them; a file holds one game.
record-option = "{ $key }" cannot be "{ $typed }". It is one of: { $choices }.
record-player-count = "Players" is { $typed }, but this variant has { $count }. Correct it, or add a line such as "Variant: two", "Variant: three" or "Variant: duo".
record-no-such-seat = There is no such seat. The seats are 01 to { $last }.
record-colour = A seat's line gives its colour (blue, yellow, red or green), a space and the name. "{ $typed }" is not a colour.
record-colour-twice = Two seats are { $colour }. Give each its own colour.
record-name-too-long = A name may have at most { $limit } characters.
record-time-kept = The time "{ $typed }" is ambiguous or unreadable, and is kept as typed. Write it like 2026-12-25 19:07.
record-controls-dropped = Control characters were left out of this line.
record-out-form = "Out" takes resigned, time or forfeit, and then a ply, such as "resigned 031".
record-out-late = The main line ends before the ply in this "Out" line. Correct the ply, or remove the line.
record-out-after-end = The game is over by the ply in this "Out" line, so the line is left out.
record-out-nobody = "Out" names a seat that has no player of its own.
record-stand-in-form = "Stand-in" takes a ply and then a name, such as "031 Emi". The line is kept as typed.
record-stand-in-late = The game ends before the ply in this "Stand-in" line. The line is kept as typed.

## Moves

record-unknown-line = "{ $typed }" is not a move, a comment or a header line. A move is like "{ $example }", and a comment starts with "*".
record-bad-code = "{ $typed }" is not a placement or "pass". { $why }
record-move-extra = "{ $typed }" is more than one placement. A move line holds nothing else; put a comment on the next line, after "*".
record-wrong-ply = This is ply { $found }, where { $expected } should come. A move line is missing, doubled or misnumbered.
record-wrong-seat = This move is by seat { $found }, but it is the turn of seat { $turn }. A move is missing or doubled, or has the wrong seat.
record-illegal = { $code } is illegal for seat { $seat }. { $rule }
record-skipped = Seat { $seat } passes with a placement still open. It is read as missing this turn.
record-turn-missed = Seat { $seat } is passed over with a placement still open. It is read as missing this turn.
record-stopped = Seat { $seat } passes with a placement still open and never places again. It is read as stopping here.
record-variation-ply = A variation cannot start at "{ $typed }". Here it can start at a ply from 001 to { $latest }.
record-variation-empty = This variation has no moves. Add them, or remove the line.
record-gpcc-code = "{ $typed }" is not a GPCC code, such as 55u0, or 0000 for a pass.

## Pentobi's format

record-sgf-unexpected = "{ $typed }" does not belong here in an SGF file.
record-sgf-cut-short = The file ends before its last ")". It may have been cut short.
record-sgf-open-value = This "[" is never closed. The file may have been cut short.
record-sgf-several-games = A second game starts here. Give each game its own file.
record-sgf-trailing = The text from "{ $typed }" on comes after the game's last ")", and is left out.
record-sgf-turn = PL[{ $typed }] names no colour of this game, and is left out. The colours are B and W in a game of two colours, and otherwise 1 to 4.
record-sgf-charset-unknown = CA[{ $label }] names no encoding that yosumi knows, so it was found from the text. If names or comments are garbled, use a standard name, such as CA[Shift_JIS].
record-sgf-charset = The file is read as { $encoding }, as its CA property says, but it looks like UTF-8. If names or comments are garbled, change that to CA[UTF-8].
record-sgf-result = RE[{ $typed }] disagrees with the finished board about who won. The ranking follows the board, and RE is kept as it is.
record-sgf-ranking = Pentobi goes by points alone and always counts the bonuses, so it ranks this game differently: { $ranking }. yosumi reads the file back with its own ranking.
record-sgf-game = The game GM[{ $typed }] is not one that yosumi plays. It reads Blokus and Blokus Trigon for two, three or four players, Blokus Duo and Blokus Junior.
record-sgf-two-moves = This node has two moves. Put a ";" between them.
record-sgf-square = "{ $typed }" is not a square of this board.
record-sgf-no-piece = The squares { $typed } are not a piece.
record-sgf-corners = Pentobi gives each colour its own corner, in turn round the board, and no turn or mirror image of this game fits that. Keep it as .blk.
record-sgf-turned = The board is turned or mirrored in the .blksgf file, to fit Pentobi's fixed corners. yosumi turns it back when it reads the file.
record-sgf-variations-lost =
    Pentobi fixes each colour's corner, so the variations that start a colour in another are cut short ({ $count ->
        [one] one move
       *[other] { $count } moves
    }). A .blk file keeps them.
record-foreign-lost = A .blk file has no place for these SGF properties, so they are left out: { $names }. A .blksgf file keeps them.

## The commands

record-check-finished = { $path }: { $variant }, finished at ply { $plies }: { $result }{ $variations }
record-check-unfinished = { $path }: { $variant }, unfinished at ply { $plies }{ $variations }
record-check-variations =
    { $count ->
        [0] { "" }
        [one] { " " }(1 variation)
       *[other] { " " }({ $count } variations)
    }
record-ply-past-end = { $path } has only { $plies } move lines. Give --ply a number from 0 to { $plies }.
record-picture-only = --ply and --numbers apply only when the output is a picture (.png, .svg or .gif).
record-output-failed = The output could not be written: { $cause }
record-skip-reads-as-stop = A colour missed a turn and has not placed since. In .blk that reads as stopping for good, and its later passes are dropped. Enter its next move first, or use .blksgf.

record-clock = Clock: { $clock }
record-computer = { $name }: computer, level { $level }
record-computer-stands-in = { $name }: computer stood in, level { $level }
record-seconds = { $seconds } s
record-time-used = Took { $used }
record-time-left = { $left } left
record-time-used-left = Took { $used }, with { $left } left

record-picture-lacks-font = No font on this machine has "{ $letters }", so the picture shows boxes in their place. Install one that does, such as Noto Sans CJK for Japanese, or write .svg, which uses the viewer's fonts.
record-picture-failed = The picture could not be drawn: { $cause }

replay-heading = { $first } vs { $second }
replay-tiles-left = { $count } in hand
replay-named-tile = { $name } { $values }
replay-export-png = Export picture
replay-export-gif = Export animation
replay-main-line-only = This record has variations. Only its main line is replayed.
replay-picture-only = This is a HexaFlip record, which can be written only as a picture. Give a file name that ends with .png, .svg or .gif.
replay-hint = Enter next   - back   start   end   auto   save FILE.png   quit   help
replay-help = "go 12" goes to a move, and "next 5" or "back 5" takes several steps. "auto 2" plays a move every 2 seconds. "numbers" shows the order of the moves. "save FILE" writes the position as .png or .svg, or the game as .gif.
replay-unknown-command = A HexaFlip record can be replayed, but not changed. "help" lists the commands.
