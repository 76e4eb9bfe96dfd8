rules-variant-teams = Teams
rules-variant-junior = Junior
rules-variant-trigon = Trigon
rules-variant-trigon-two = Trigon for two
rules-variant-trigon-three = Trigon for three
rules-about-teams = Four players in two teams. Opposite seats are partners, and their scores add up.
rules-about-junior = Two players on a small board, with two each of twelve simple pieces.
rules-about-trigon = Four players, with pieces of triangles on a hexagon.
rules-about-trigon-two = Two players with two colours each, and pieces of triangles.
rules-about-trigon-three = Three players, with pieces of triangles on a smaller hexagon.

code-triangle-piece = There is no piece "{ $letter }". Trigon's pieces are a to v.
code-triangle-orientation = There is no orientation { $number }. Trigon's orientations are 00 to 11, and those of square pieces 0 to 7.
code-points-up = The triangle at { $square } points up, but that of { $piece } points down. Move the piece by one column or one row.
code-points-down = The triangle at { $square } points down, but that of { $piece } points up. Move the piece by one column or one row.
illegal-not-of-triangles = In Trigon a placement ends with two digits of orientation, such as 1804t08.
illegal-not-of-squares = On a square board a placement ends with one digit of orientation, such as 0807t6.
illegal-not-in-junior = Junior has only the pieces a to k and m, such as 0807k6.

record-set-up-refused = The set-up cannot put { $code } on the board for seat { $seat }. { $rule }
record-set-up-absent = The set-up takes { $code } off the board, but no piece lies exactly there.
record-set-up-owner = The set-up takes { $code } off the board for seat { $seat }, but that piece is seat { $owner }'s.
editor-set-up-no-move = This is a set-up, not a move. To change it, set up the position again here.
editor-set-up-other-rules = The rules have changed since this set-up was begun. Begin it again.

event-no-teams = A tournament ranks single players, so it cannot be played in teams. Choose another variant.
refused-upgrade-for-game = This game is of a kind that your yosumi does not know yet. Upgrade yosumi to join it.
