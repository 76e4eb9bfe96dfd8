colour-blue = blue
colour-yellow = yellow
colour-red = red
colour-green = green

code-form = A placement is two digits of column, two of row, a piece and an orientation, such as 0807t6.
code-piece = There is no piece "{ $letter }". The pieces are a to u.
code-orientation = There is no orientation { $digit }. The orientations are 0 to 7.

illegal-off-board = The piece is off the board.
illegal-over-edge = The piece must lie wholly on the board, but only { $squares } would be on it.
illegal-piece-used = That piece has already been placed.
illegal-overlap = Pieces may not overlap. Already covered: { $squares }.
illegal-misses-start =
    { $count ->
        [one] The first piece must cover the start square { $squares }.
       *[other] The first piece must cover one of the start squares { $squares }.
    }
illegal-edge-contact = A piece may not touch its own colour along an edge, as it would at { $squares }.
illegal-no-corner-contact = A piece must touch its own colour at a corner, but on { $squares } it would not.
illegal-game-over = The game is over.

result-no-show = no-show
result-of-people = { $people } (own moves only; with the stand-ins' moves: { $board })
