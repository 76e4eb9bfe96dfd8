## Problems and mistakes alike

practice-hint = Hint
practice-answer = Answer
practice-again = Try again
practice-play-it = Play it yourself
practice-next = Next
practice-skip = Skip
practice-earlier = A move back
practice-later = A move on
practice-step = Move { $shown } of { $all } of the line
practice-checking = Checking your move...
practice-hint-corner = Start from the corner at { $from }.
practice-hint-piece = A piece of { $size } reaches from { $from } to { $to }.
practice-hint-smallest = Your smallest piece goes at { $from }.

## The list of problems

problems-title = Problems
problems-about = Each is the end of a game in which only one move wins. Find it, and then play on against the best defence. The side with fewer squares left wins.
problems-solved = { $solved } of { $all } solved
problems-legend = { $summary }. The filled ones were solved with no hint and no wrong move.
problems-next = Problem { $number }
problems-from-first = From the first again
problems-no-such = There is no such problem. Choose one from 1 to { $all }.
problem-grade-first = First steps
problem-grade-easy = Easy
problem-grade-medium = Medium
problem-grade-hard = Hard
problem-grade-expert = Expert

## A problem

problem-title = Problem { $number }
problem-is-solved = Solved
problem-you = You
problem-opponent = Opponent
problem-task = Find the winning move for { $colour }.
problem-also-yours = You also play { $colour }.
problem-standing = End with fewer squares left than your opponent. You have { $yours } now, and they have { $theirs }.
problem-right = Right. Go on with { $colour }.
problem-solved = Solved! You win by { $lead ->
        [one] 1 square
       *[other] { $lead } squares
    }.
problem-draws = That only draws.
problem-loses = That loses by { $lead ->
        [one] 1 square
       *[other] { $lead } squares
    }.
problem-answer = { $moves ->
        [one] This is the answer.
       *[other] The answer is move 1 of the line.
    } It wins by { $lead ->
        [one] 1 square
       *[other] { $lead } squares
    }.
problem-reply = The best reply for { $colour } is move { $number } of the line.
problem-replied = The best reply for { $colour } is now on the board.
problem-shuts-all = That leaves { $colour } no move at all.
problem-shuts-out = That leaves { $count } more of { $colour }'s pieces with nowhere to go.
problem-opens = It makes a corner for { $colour }'s next piece.
problem-ending = With the best play from there, squares left end at { $yours } for you and { $theirs } for your opponent.
problem-ended = The game is over. Squares left: { $yours } for you, and { $theirs } for your opponent.

## Retrying mistakes

retry-about = The position is set as it was before a move that the review marked. Find a better one: any move that the review would not mark is right.
retry-not-reviewed = Review the game first, to find its mistakes.
retry-no-mistakes = The review has marked no move, so there is nothing to retry.
retry-whose = Whose mistakes?
retry-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    } to retry as { $colour }
retry-title = Retry: { $name }
retry-place = { $number } of { $all }
retry-ply = Move { $ply }
retry-task = Find a better move for { $colour }.
retry-played = The move of the game is marked on the board. ({ $grade })
retry-same = That is the move of the game.
retry-best = That is the best move!
retry-good = A good move, and close to the best.
retry-closer = Better than in the game, but not enough. ({ $grade })
retry-no-better = No better than in the game. ({ $grade })
retry-worse = Worse than in the game. ({ $grade })
retry-answer = { $moves ->
        [one] This is the best move.
       *[other] The best move is move 1 of the line.
    }
retry-why = What was wrong with the move of the game:
retry-column-prospects = Prospects
retry-column-lead = Lead
retry-row-try = Your try
retry-row-game = In the game
retry-row-best = Best
retry-finished = That was the last one.
retry-tally = Good moves found: { $found } of { $all }. At the first try, with no hint: { $unaided }.
retry-back = Back to the review
retry-start-again = From the first again

## Text mode and the command line

problems-text-advice = Type a number, Enter for problem { $number }, or 0 to go back.
problems-text-legend = { "*" } solved with no hint or slip   + solved with help
retry-text-advice = Type a number, or 0 to go back.
practice-text-step = { $step }: { $played }
practice-text-shown = On the board: { $played }
practice-text-game = The move of the game: { $code }
practice-text-main = Enter: { $label }
practice-text-place = Type a piece's letter to place it, or: { $ways }, help, quit
practice-text-ways = { $ways }, help, quit
practice-text-unknown = That cannot be done now. Type help to see what can.
practice-text-help =
    t         list where piece t fits; Enter steps through, and y places it
    8 7       list the fits that cover column 8, row 7
    0807t6    place a piece by its code
    hint      name the corner to start from, and then the piece's size
    answer    show the answer
    + -       step through the line after a try, or after the answer
    again     try the position again
    next      go on to the next
    quit      leave

    On the board, + is a corner of yours, and capitals are the latest pieces.
    The marks # and @ are the piece in hand, or else the move of the game.
    Press Enter to go back.
problems-cli-about = Solve endgame problems
problems-cli-number = Begin with this problem [default: show the list]
