## Grades

review-best = Best
review-good = Good
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
review-only-move = The only move.
review-was-best = The best move.
review-was-good = A good move. { $better } was a little better.
review-was-marked = { $grade }. { $better } was better.
review-first-option = Option 1
review-cost = Prospects { $played }% instead of { $best }%. { $lead }
review-cost-lead = Expected lead { $played } instead of { $best }.
review-line = The better line: { $moves }
review-line-move = { $colour } { $code }
review-choice = { $code }  { $figures }

## Reasons

review-squares = { $count ->
        [one] 1 square
       *[other] { $count } squares
    }
review-triangles = { $count ->
        [one] 1 triangle
       *[other] { $count } triangles
    }
review-piece = piece { $letter } ({ $size })
review-why-smaller = It places only { $played }, where the better move places { $best }.
review-why-stuck = It leaves { $colour } no further move. The better move keeps the way open.
review-why-piece = After it, { $colour }'s { $piece } no longer fits anywhere.
review-why-corners = It loses corners: { $colour } has { $played } to play from, instead of { $best }.
review-why-room = It gives up room: { $colour } reaches { $played } before anyone else, instead of { $best }.
review-why-exposed = It lets { $rival } answer { $answer }, which takes { $room } of { $colour }'s room.
review-why-exposed-drawn = It lets { $rival } take { $room } of { $colour }'s room with one piece.
review-why-rival-goes-on = It lets { $colour } play on. The better move leaves { $colour } no move at all.
review-why-rival-piece = The better move leaves no place for { $colour }'s { $piece }.
review-why-rival-corners = It leaves { $colour } { $played ->
        [one] a corner
       *[other] { $played } corners
    } to play from. The better move blocks, and leaves { $best }.
review-why-rival-room = It leaves { $colour } more room: { $played } instead of { $best }.
review-why-later = The loss shows only in the moves that follow.

## The whole game

review-accuracy = Accuracy { $accuracy }%: { $inaccuracies ->
        [one] 1 inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }
review-no-accuracy = No move to judge
review-prospects = Prospects
review-score = Expected score
review-reach = { $colour } can reach { $cells }, and is first to { $first }
review-reach-none = { $colour } cannot place again

## In a browser

page-review = Review
page-reviewing = The computer is going through the game.
page-review-not-now = Only a finished game of Blokus can be reviewed.
page-review-busy = The host has reviewed many games in the last hour. Try again later, or save the record and open it in yosumi.
page-review-failed = The host could not finish the review. Save the record and open it in yosumi.
page-review-move = Move { $ply }: { $name }
page-tab-game = Game
page-tab-move = Move
page-tab-reach = Reach
page-mistake = Next mistake
page-my-mistake = My next mistake
page-accuracy = Accuracy { $percent }%
page-retry = Retry
page-hint-dots = The board marks it in white.
page-retry-gone = The host no longer has this review. Download the record, and review it in yosumi.
page-played = Played
page-best-few = The best moves, with the prospects and the expected lead. The board outlines the chosen one, and dots the squares of the chosen reason.
page-reach-all = Each colour's sign shows where it comes first, and a grey dot a tie. Tap a colour for all that it can reach.
page-reach-one = Its sign shows where it comes first, and a dot where else it can reach.

## In text mode

cli-analyse-json = Print the review as JSON
review-text-prospects = The share of opponents that a player is expected to finish above, after each move. x marks an inaccuracy, and X a mistake or a blunder.
review-text-score = Each side is its colour's letter, and = is where two meet.
review-text-marked = { $count ->
        [0] No move is marked.
        [one] 1 move is marked
       *[other] { $count } moves are marked
    }
review-text-next =
    "mistake" goes to the next marked move, where * shows the better one.
    "retry" lets you try again.
review-text-first = Type "review" first.
review-text-instead =
    Instead of { $played }, with the prospects and the expected lead:
    { $moves }
review-text-reach = A number is the seat that gets there first, and = a tie. "reach 1" shows all that seat 1 can reach.
review-text-reach-of = A number is the fewest moves in which { $colour } gets there.
