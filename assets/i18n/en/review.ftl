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
review-why-room = It gives up room: { $colour } is first to { $played }, instead of { $best }.
review-why-exposed = It lets { $rival } answer { $answer }, which takes { $room } of { $colour }'s room.
review-why-rival-goes-on = It lets { $colour } play on. The better move leaves { $colour } no move at all.
review-why-rival-piece = The better move leaves no place for { $colour }'s { $piece }.
review-why-rival-corners = It leaves { $colour } { $played ->
        [one] a corner
       *[other] { $played } corners
    } to play from. The better move blocks, and leaves { $best }.
review-why-rival-room = It leaves { $colour } more room: first to { $played }, instead of { $best }.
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
