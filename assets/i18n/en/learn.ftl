## The computer's levels

level-1 = Chick
level-2 = Mouse
level-3 = Rabbit
level-4 = Cat
level-5 = Fox
level-6 = Owl
level-7 = Wolf
level-8 = Tiger
level-9 = Dragon
level-title = { $name } (level { $number })
level-entry = { $number } { $name }
offer-undo = Undo

## The ladder

ladder-title = Levels
ladder-about = Beat a level with no undo and no hint to earn its star and move up. Two wins with help also move you up, and three losses in a row move you down.
ladder-play = Play { $level }
ladder-not-played = Not played yet
ladder-results = Won { $wins } of { $games }
ladder-results-helped = Won { $wins } of { $games } ({ $helped } with help)
ladder-own-win = You beat { $name } all by yourself: that is a star!
ladder-helped-win = You beat { $name } with a little help. Win with no undo and no hint for a star.
ladder-draw = You are a match for { $name }!
ladder-loss = Good try! Big pieces are easiest to place early.
ladder-next = Next: { $level }.
ladder-text-hint = Enter plays { $level }. Or type a number, or 0 to go back.
ladder-status-your-turn = { $status }. Type a piece's letter, undo, or help.
ladder-type-next = next to play the next level
ladder-no-next = "next" starts the next level, when a game against the computer has led to another.

## How to play. It is for a child, so the words are few and plain.

lesson-title = How to play
lesson-progress = Step { $number } of { $count }
lesson-next = Next
lesson-show-me = Show me
lesson-not-now = Not now
lesson-ready = Now you know how to play. Shall we try a real game? { $name } is very gentle.

lesson-start = Begin on your start square
lesson-start-text = You are blue. Your first piece must cover your start square. Pick any piece and put it there.
lesson-start-praise = Well done! That is how every game begins. Then the players take turns, one piece each.
lesson-corners = Corners touch
lesson-corners-text = Each new piece must touch a piece of your own colour, corner to corner. Put one on a marked corner.
lesson-corners-praise = Yes! Every piece gives you new corners to grow from.
lesson-sides = Your own sides never touch
lesson-sides-text = Blue may never touch blue along a side. Which piece can cover the star?
lesson-sides-praise = That's it! The thin piece touches blue only at its corners.
lesson-others = Other colours may touch
lesson-others-text = Your pieces may touch other colours anywhere, even along a side. Cover the star, right next to yellow.
lesson-others-praise = Great! You can squeeze past other colours like that.
lesson-turning = Rotate and flip
lesson-turning-text = You may rotate a piece, and flip it over. Make this one cover all five stars.
lesson-turning-praise = Perfect! If a piece does not fit, try it another way round.
lesson-blocking = Block the way
lesson-blocking-text = Yellow needs corners too. The star is on one of them. Cover it before yellow does!
lesson-blocking-praise = Blocked! Now yellow cannot use that corner, and there is more room for you.
lesson-end = Fewest squares left wins
lesson-end-text = The game ends when nobody can place a piece. Then you count the squares of your leftover pieces. One of yours still fits. Can you find where?
lesson-end-praise = Nobody can place now, and you have fewer squares left. You win!
lesson-score = Squares left: you { $blue }, yellow { $yellow }

lesson-try-start = Nearly! Move it until it covers your start square.
lesson-try-corner = Nearly! Move it until it touches blue, corner to corner.
lesson-try-side = Nearly! Blue is touching blue along a side. Only corners may touch.
lesson-try-side-another = Good try, but it touches blue along a side. Try another piece.
lesson-try-another = Good try, but this piece will not do it. Try another one.
lesson-try-overlap = Oops, a piece is there already. Look for empty squares.
lesson-try-board = Oops, keep the whole piece on the board.
lesson-try-star = That is allowed! But this time, cover the star.
lesson-try-flip = Nearly! It is a mirror image of the stars. Flip it over.
lesson-try-rotate = Good! Now rotate it until it looks like the stars.
lesson-try-slide = That is the right way round! Put it on the stars.

lesson-window-pick = Drag a piece onto the board.
lesson-window-handle = Press R to rotate it, and F to flip it.
lesson-window-fits = Yes! Put it down here.
lesson-text-legend = b is blue, y is yellow, + is a square to begin or grow from, and * is a star.
lesson-text-pick = Type a piece's letter, then a column and a row to cover, like { $example }. hint shows a way, and 0 goes back.
lesson-text-no-fit = Good try, but it cannot go there. Try another piece or square, or type hint.
lesson-text-next = Press Enter to go on.
lesson-text-play = { $offer }? (y/n)
