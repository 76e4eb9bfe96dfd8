## The library

study-records = Records
study-new = New record
study-review = Review
study-open-file = Open a file…
study-search = Search by date, player, event, place or file name
study-scanning = Reading the records… { $done } of { $all }
study-found = Showing { $count } of { $all }
study-none-found = No record has all of those words.
study-library-keys = ↑ ↓ choose · Enter opens

## Opening

study-draft-recover = Recover…
study-draft-title = Unsaved work was found
study-draft-go-on = Go on with it
study-draft-later = Decide later
study-draft-discard = Throw it away
study-damaged-title = This record is damaged
study-damaged-text = You can open a copy of what comes before line { $line }. The file stays as it is.
study-damaged-open = Open a copy
study-warnings-title = The record opened with warnings
study-and-more = And { $count } more.

## Files

study-open-title = Open a record
study-open = Open
study-save = Save
study-save-as = Save as…
study-save-as-title = Save as
study-export = Export a picture…
study-export-animation = Export an animation…
study-path-hint = A file's name or path
study-format-blk = Record (.blk)
study-format-blksgf = Pentobi (.blksgf)
study-format-svg = Picture (.svg)
study-changed = { $name } •
study-unsaved-title = Save your changes?
study-unsaved-text = They will be written to { $path }.
study-do-not-save = Don't save
study-concerns-title = Before this is saved
study-save-anyway = Save anyway
study-close = Close the record

## The header

study-header = Players and rules
study-begin = Start recording
study-back-to-board = Back to the board
study-seat = Turn { $number }
study-first-name = First player's name
study-second-name = Second player's name
study-third-name = Third player's name
study-fourth-name = Fourth player's name
study-same-player = The same player as turn { $number }
study-event-hint = Tournament
study-round-hint = Round
study-place-hint = Place
study-times = Start and end
study-start-hint = Start: 2026-12-25 19:00
study-end-hint = End: 2026-12-25 19:40
study-now = Now

## Editing

study-pieces = Pieces
study-notes = Notes
study-undo = Undo
study-redo = Redo
study-correct = Correct
study-correcting = Correcting { $line }: place the right piece. Later moves are kept where they are legal. Esc gives up.
study-slip-title = Correct the move, or start a variation?
study-slip-correct = Correct the move
study-slip-branch = Start a variation
study-pass = Pass
study-promote = Make this the main line
study-delete = Delete this move and all after it
study-delete-variation = Delete this variation
study-raise = Move this line up
study-lower = Move this line down
study-main-line = Back to the main line
study-line-end = The end of this line
study-autoplay = Autoplay
study-pace-slow = Slow
study-pace-usual = Normal
study-pace-fast = Fast
study-numbers = Move numbers on or off
study-numbers-short = Numbers
study-play = Play from here
study-comment = Comment on this move
study-game-comment = Comment on the game
study-comment-hint = Click here to write one.
study-turns = Passes and exits…
study-turns-title = Passes and exits
study-turns-text = Forced passes are entered for you. If the player on turn overlooked a move:
study-skip = They missed this turn
study-stop = They took no more turns
study-resume = Let { $colour } play again
study-remove-out = Remove the last exit
study-outs-text = If a player left the game at the end of the main line:

## The review

study-this-game = This game
study-review-text = A review grades every move, draws the better one beside each mistake, and says why. Press A for it.
study-review-game = Review the game
study-review-rest = The rest
study-review-stop = Stop
study-reviewing = Reviewing: { $done } of { $all } moves
study-review-variation = This is a variation. M goes back to the game.
study-not-reviewed = Review the game first: press A.
study-no-moves = There is no move to review yet.
study-no-mistakes = The review found no mistake.
study-mistake-count = { $count ->
        [one] One move is marked.
       *[other] { $count } moves are marked.
    } Next mistake goes through them, and draws the better move with a star. Click a piece, a move or the graph to go there.
study-next-mistake = Next mistake
study-previous-mistake = Previous mistake (Shift+N)
study-retry = Retry
study-add-lines = Add the review's better lines
study-accuracy = Accuracy
study-accuracy-so-far = Accuracy so far
study-percent = { $percent }%
study-move-by = Move { $ply } · { $name }
study-better = Better
study-better-held = This is the position before move { $ply }, with the better move in your hand. Enter plays it.
study-better-line = Point here to see the better line
study-thinking = Thinking…
study-game-over = The game is over.
study-best-moves = Best moves
study-best-for = Best next for { $name }
study-prospects-of = prospects { $percent }%
study-lead-of = lead { $lead }
study-live-on = On
study-live-off = Off
study-live-text = Switch this on for the best three moves wherever you go.
study-map = Reach map
study-map-reaches = Can reach
study-map-first = Is first to
study-map-key = An emblem: that colour can still get there. A tint: it gets there first.

## Help

study-help-title = The editor's keys
study-help-text = Another move at an earlier position starts a variation. In a game that you are writing down, you are asked whether it is a correction.
study-help-handling = Handling pieces
study-help-place = Pick a piece and place it, as in a game
study-help-step = Step (with Shift, ten moves), or jump
study-help-variations = Variations (with Shift, reorder); main line
study-help-delete = Delete from here (with Shift, the variation)
study-help-correct = Correct the move shown
study-help-pass = Pass (with Shift, stops and exits)
study-help-comment = Write a comment
study-help-view = Autoplay; move numbers; turn the board
study-help-hint = The best few moves; at a mistake, the better one
study-help-review = Review; next mistake (Shift: back); add lines
study-help-map = Retry mistakes; reach map; best moves on or off
study-help-tabs = Next panel
study-help-undo = Undo; redo
study-help-save = Save (with Shift, save as)
study-help-header = Players and rules; close the record
