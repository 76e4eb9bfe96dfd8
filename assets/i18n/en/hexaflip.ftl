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
