## Edits

editor-forced-pass = That colour had nothing to place, so its pass cannot be changed. Correct an earlier move instead.
editor-variation-started = This move starts a variation. The line that was here is kept.
editor-no-move-here = There is no move here. Go to a move first.
editor-not-stopped = That seat did not stop with a placement still open.
editor-out-at-end = A player can go out only at the end of an unfinished main line.
editor-not-playing = There is no such player in the game.
editor-nobody-out = Nobody is out.
editor-moves-lost =
    { $count ->
        [one] One later move is no longer legal and was removed: { $moves }.
       *[other] { $count } later moves are no longer legal and were removed: { $moves }.
    } Undo brings everything back.
editor-outs-lost = A resignation, loss on time or forfeit is no longer on the main line, and was removed. Undo brings it back.
editor-already-main = This is the main line already.
editor-already-last = There is no alternative below this line.
editor-not-in-variation = This is the main line, not a variation.
editor-deleted =
    { $count ->
        [one] Deleted one move. Undo brings it back.
       *[other] Deleted { $count } moves. Undo brings them back.
    }
editor-rules-conflict = The game recorded so far would break those rules, so they were not changed.

## Saving and drafts

editor-saved = Saved { $path }
editor-changed-on-disk = Another program has changed { $path } since it was opened. Saving replaces those changes.
editor-file-exists = { $path } exists already. Saving replaces it.
editor-draft-unwritable = Unsaved work cannot be kept safe in { $path }, so save soon: { $cause }
editor-draft-unreadable = The unsaved work in { $path } is damaged or from a newer yosumi. It was left there.
editor-draft-of-file = There are unsaved changes to { $path } (moves: { $count }).
editor-draft-of-new = There is a new record that was never saved (moves: { $count }).

## The library

library-damaged = damaged
library-unfinished = unfinished ({ $count })
library-won = { $name } won
library-shared = { $names } tied

## A position in text

editor-squares-left = { $count } left
editor-bonus = bonus +{ $points }
editor-rank = rank { $rank }
editor-out-resigned = resigned
editor-out-time = out of time
editor-out-forfeit = forfeited
editor-at-start = The start (moves: { $last })
editor-at-main = { $line } (main line, of { $last })
editor-at-variation = { $line } (variation, of { $last })
editor-to-move = Next: { $ply } { $seat }, { $colour } to place
editor-must-pass = Next: { $ply } { $seat }, { $colour } must pass
