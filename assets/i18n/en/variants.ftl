## Teams

team-number = Team { $number }
team-squares-left = { $count } left, { $sum } with { $colour }
team-wins = { $first } and { $second } win
team-you-win = Your team wins!
team-part = With { $name }

## Trigon and Junior

result-part-triangles-left = { $count ->
        [one] 1 triangle left
       *[other] { $count } triangles left
    }
rules-brief-trigon = Your first piece covers any free start triangle. Each later one must touch your colour at a point, and never along an edge. A tip against a side counts. Whoever has the fewest triangles left wins.
rules-brief-junior = { $usual } You have two of each piece.
rules-brief-teams = { $usual } Opposite seats are partners, and their squares count together.
text-form-ask-variant = Type a number. Enter leaves it as it is.
text-legend-triangles =
    { "+" }: the next piece must cover one
    { "." } A B point up, ' V b point down
text-rules-trigon =
    How to play
      Each colour has 22 pieces, a to v. Place as many of their triangles as you can.
      1. Your first piece covers any free start triangle, marked +.
      2. Each later piece touches your own colour at a point: it covers a +.
      3. It never touches your own colour along an edge. It may touch others.

        /b\b/b\      BbB       On a narrow screen, a capital or a . points up,
        \b/          b         and a small letter or a ' points down.

      A colour that can place must. One that cannot is finished, and passes.
      When all are finished, the fewest triangles left wins.
      Advanced scoring adds 15 for placing all 22, and 5 more if piece a was last.

    Writing a move
      1804t08 is piece t in orientation 08, with its @ on column 18, row 04.
      A column's number reads downwards. Orientations are 00 to 11.
      You never need to: type a piece's letter, and choose from the list.
    { "" }
text-rules-junior = { $usual }In Junior, each colour has two each of a to k and m, and there is no bonus.
text-rules-teams = { $usual }In teams, opposite seats are partners, and their scores add up.

## Set-ups

set-up-begin = Set up a position
set-up-about = A piece may lie on any empty cells. The moves go on from the position that you make.
set-up-advice = Drag a piece onto the board. A click on the board, or Delete, takes one off.
set-up-pieces = Pieces
set-up-turn = To play
set-up-clear = Clear the board
set-up-done = Done
set-up-line-turn = to play
set-up-no-seat = This game has the seats 1 to { $count }.
set-up-no-piece = No piece covers { $square }.
set-up-usage = To set a position up: "put 2 0807t6" lays a piece of seat 2 on any empty squares, "take 8 7" takes off the piece at column 8, row 7, "take all" clears the board, and "turn 2" gives seat 2 the move.
