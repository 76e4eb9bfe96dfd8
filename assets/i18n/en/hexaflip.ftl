# HexaFlip's rules and records.

# The names themselves are in assets/hexaflip/tiles.txt.
hexaflip-tile-name = { $english }
hexaflip-tier-common = common
hexaflip-tier-uncommon = uncommon
hexaflip-tier-rare = rare
hexaflip-tier-epic = epic
hexaflip-tier-legendary = legendary

hexaflip-values-form = A tile is six values from 1 to 10, clockwise from the upper right, such as 7,2,10,4,4,1.
hexaflip-no-such-cell = There is no such cell. The cells are 1 to 25.
hexaflip-cell-taken = Cell { $cell } is taken. Choose an empty cell.
hexaflip-not-in-hand = That tile is not in your hand.
hexaflip-hand-size = Your hand must have exactly { $needed } tiles.
hexaflip-not-owned = You can bring only tiles that you have, and no more of each than you have.
hexaflip-no-such-trophy = The trophy must be a tile from the hand that the loser brought.
hexaflip-not-begun = Play begins when both hands have been picked.

## Records

hexaflip-record-move = "{ $typed }" is not a cell and a tile, such as "13 7,2,10,4,4,1". { $why }
hexaflip-record-players = "Players" is { $typed }, but HexaFlip is a game for 2. Correct it, or remove the line.
hexaflip-record-after-out = This move comes after the "Out" line ended the game. Correct the ply there, or remove the move.
hexaflip-record-trophy-left-out = The "Trophy" line is left out. { $why }
hexaflip-record-early-trophy = The game has no winner yet.
hexaflip-record-not-blokus = This is a HexaFlip record, and only a record of Blokus will do here. To read it, use "yosumi check" or "yosumi show".
hexaflip-record-tiles = owns { $owned }, { $left } in hand
hexaflip-record-trophy = Trophy: { $tile }
