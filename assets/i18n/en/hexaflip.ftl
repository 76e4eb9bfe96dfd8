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
hexaflip-no-takebacks = This game has no takebacks, since a move shows a hidden tile.

## Records

hexaflip-record-move = "{ $typed }" is not a cell and a tile, such as "13 7,2,10,4,4,1". { $why }
hexaflip-record-players = "Players" is { $typed }, but HexaFlip is a game for 2. Correct it, or remove the line.
hexaflip-record-after-out = This move comes after the "Out" line ended the game. Correct the ply there, or remove the move.
hexaflip-record-trophy-left-out = The "Trophy" line is left out. { $why }
hexaflip-record-early-trophy = The game has no winner yet.
hexaflip-record-not-blokus = This is a HexaFlip record, and only a record of Blokus will do here. To replay it, use "yosumi edit".
hexaflip-record-tiles = owns { $owned }, { $left } in hand
hexaflip-record-trophy = Trophy: { $tile }

## At a table in text mode

hexaflip-text-pick-first = Pick { $count } tiles. You move first.
hexaflip-text-pick-second = Pick { $count } tiles. You move second.
hexaflip-text-pick-stakes = Lose, and one is taken.
hexaflip-text-pick-limit = You have { $minutes } minutes.
hexaflip-text-pick-page = Page { $page }/{ $pages }: Enter turns.
hexaflip-text-pick-ready = { $name }, type best, or mark (*) and unmark tiles by number and type y.
hexaflip-text-pick-count = { $marked } of { $needed } marked. Numbers mark and unmark. best brings the strongest.
hexaflip-text-column-owned = owns
hexaflip-text-column-hand = hand
hexaflip-text-state-picking = picking
hexaflip-text-hand = Your hand
hexaflip-text-trophies = The loser's hand
hexaflip-text-legend = [B] last move  *B* just flipped
hexaflip-text-tile = { $name } ({ $values })
hexaflip-text-played = { $name } played cell { $cell }.
hexaflip-text-flipped = { $name } played cell { $cell } and flipped { $cells }.
hexaflip-text-your-turn = { $status }. Type a tile's letter, or help.
hexaflip-text-place = { $tile }: type a cell's number. +1 marks a flip.
hexaflip-text-waiting = { $status }. Type a tile's letter to plan ahead.
hexaflip-text-planning = { $status }. You have chosen { $tile }.
hexaflip-text-hint = The computer would put tile { $letter } on cell { $cell }.
hexaflip-text-no-tile = Choose a tile first, by its letter. Or type both, such as: c 13
hexaflip-text-move-form = A move is a tile's letter and a cell's number, such as: c 13
hexaflip-text-ask-trophy = { $verdict } Choose your trophy: type its letter, or best.
hexaflip-text-take = Take { $tile }? y takes it; a letter shows another.
hexaflip-text-waiting-trophy = { $verdict }, and is choosing a trophy.
hexaflip-text-help =
    Picking a hand
      best          bring your strongest tiles
      3 14   1-5    mark or unmark those tiles (x: none; Enter: next page)
      y             bring the marked ones
    Placing a tile
      c             choose tile c; cells show how many it would flip (x: cancel)
      13            put the chosen tile on cell 13
      c 13          both at once
    Looking
      board   moves   numbers (on the tiles)   info   rules
    Playing
      pause   resume   resign   hint (where allowed)
      leave (to the menu; your seat is kept)   quit
    { $shared }
    { "" }
hexaflip-text-rules =
    How to play
      A tile has a value from 1 to 10 on each of its six sides. It is never turned.
      1. Pick a hand: 13 tiles if you move first, and 12 if not. It stays hidden.
      2. Take turns to put a tile on an empty cell.
      3. Each of the opponent's tiles next to it becomes yours if, on the side
         that they share, your value is higher. Equal is not enough.

         /3   3\ /1   7\      Yellow has just played the right-hand tile.
        |3 *Y* 3|4 [Y] 2|     Its 4 beats the 3, so the other is now yellow's.
         \3   3/ \4  10/      A flipped tile flips nothing further.

      When the board is full, whoever owns more of the 25 tiles wins.
      Resigning or running out of time loses.

    Tiles and points
      Between two accounts, the winner keeps one tile of the loser's hand, unless
      the game is a friendly. Wins earn points, which buy tiles in the HexaStore.
      A guest plays with lent tiles, and neither wins nor loses any.
    { "" }
