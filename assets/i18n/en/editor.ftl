## Edits

editor-forced-pass = That colour had nothing to place, so its pass cannot be changed. Correct an earlier move instead.
editor-variation-started = This move starts a variation. The line that was here is kept.
editor-slip = Move { $ply } ({ $colour }) is recorded as { $old }. A correction replaces it, and keeps the later moves that are still legal. A variation leaves it as the game's move.
editor-partners = { $first } & { $second }
editor-versus = { $first } vs { $second }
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
editor-comments-moved = Their comments are now on the moves before them.
editor-passes-now-stops = A colour that had to pass now has a placement, and is recorded as stopping: { $moves }. Correct that pass if it played on.
editor-outs-lost = A resignation, loss on time or forfeit is no longer on the main line, and was removed. Undo brings it back.
editor-already-main = This is the main line already.
editor-already-last = There is no alternative below this line.
editor-not-in-variation = This is the main line, not a variation.
editor-deleted =
    { $count ->
        [one] Deleted one move. Undo brings it back.
       *[other] Deleted { $count } moves. Undo brings them back.
    }
editor-annotated = Each costly move now has a comment, and the better line as a variation. Undo removes them.
editor-nothing-to-add = The analysis has nothing to add to the record.
editor-rules-conflict = The game recorded so far would break those rules, so they were not changed.

## Saving and drafts

editor-saved = Saved { $path }
editor-changed-on-disk = Another program has changed { $path } since it was opened. If you save, that version is kept beside it under another name.
editor-file-exists = { $path } exists already. Saving replaces it. A record with other moves or comments is kept beside it under another name.
editor-draft-unwritable = Unsaved work cannot be kept safe in { $path }, so save soon: { $cause }
editor-draft-unreadable = The unsaved work in { $path } is damaged. It was left there; delete the file if you do not need it.
editor-draft-newer = The unsaved work in { $path } is from a newer yosumi, and was left as it is. Upgrade to recover it.
editor-draft-of-file = There are unsaved changes to { $path } (moves: { $count }).
editor-draft-of-new = There is a new record that was never saved (moves: { $count }).

## The library

library-damaged = damaged
library-newer = newer format
library-unfinished = unfinished ({ $count })
library-won = { $name } won
library-shared = { $names } tied
library-index-newer = The index { $path } is from a newer yosumi, and was left as it is. The list is complete, but slower to open.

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

## The editor in text mode

editor-untitled = New record
editor-hint = A letter picks a piece   Enter next   - back   undo   save   quit   help
editor-hint-over = "set end now" enters the end time, and "save" keeps the game.   undo   help
editor-hint-resume = Seat { $seat } stopped with a move open; "resume { $seat }" lets it play again.   help
editor-fixing = Enter its correction, or x to keep it
editor-autoplaying = Playing. Press Enter to stop.
editor-best-moves = Best moves and their prospects: { $moves }
editor-analysing = Analysing: { $percent }%. Press Enter to stop.
editor-nothing-analysed = No move was analysed.
editor-comment-goes-on = ... "comment" shows it all
editor-comment-help = "comment TEXT" replaces the comment, "* TEXT" adds a line, "uncomment" removes it. Enter shows the board.
editor-header-help = "set ITEM VALUE" changes an item: set name 1 Aki, set colour 1 red, set variant duo, set end now. Enter shows the board.
editor-tree-help = [ ] is this move, and * a comment. Walk with go N, v N, up, down and main. Enter shows the board.
editor-unknown-command = That is not a placement or a command. Type "help" for the list.
editor-usage-set = "set" takes start, end, event, place, round, name N or colour N and a value; variant classic, two, three, teams, duo, junior, trigon, trigon-two or trigon-three; corners any or fixed; or scoring basic or advanced.
editor-usage-out = "out" takes a player's number and resigned, time or forfeit, such as "out 2 time". "out none" removes the last exit.
editor-no-further = There is no move in that direction.
editor-no-such-choice = No move with that number follows here. "v 1" is the first.
editor-nothing-to-undo = There is nothing to undo.
editor-nothing-to-redo = There is nothing to redo.
editor-play-over = The game is over here. Go back to an earlier move to play from it.
editor-new-file = { $path } is a new file.
editor-copy-opened = This is a copy. { $path } stays as it is.
editor-not-saved = Nothing was saved.
editor-no-draft = There is no unsaved work to recover.
editor-draft-kept = Your unsaved work is kept. "yosumi edit" brings it back.
editor-draft-waiting = { $found } Type "recover" to go on with it.
editor-ask-recover = { $found } y: go on with it   n: throw it away   Enter: decide later
editor-ask-damaged = Open a copy of the record up to line { $line }? The file stays as it is. (y/n)
editor-ask-slip = { $text } Correct it? y: correct   n: start a variation   Enter: neither
editor-ask-save-anyway = Save anyway? (y/n)
editor-ask-unsaved = Save the changes to { $path }? y: save   n: throw them away   Enter: keep editing
editor-help =
    Place    0807t6, or a letter (t), a square (8 7) or both to list where it fits
    { "" }         pass: miss this turn   stop: take no more   resume SEAT: undo a stop
    { "" }         out PLAYER resigned|time|forfeit   out none
    Correct  fix, then the right move, or fix 0807t6; later legal moves are kept
    { "" }         undo   redo
    Set up   put SEAT CODE   take COLUMN ROW   take all   turn SEAT
    Replay   Enter or next [N]   - or back [N]   start   end   go PLY
    { "" }         auto [SECONDS]   numbers   show
    Lines    Another move at an earlier position starts a variation.
    { "" }         tree   v N: take the Nth next move   up, down: its neighbours   main
    { "" }         promote: make it the main line   raise   lower
    { "" }         delete: this move and all after it   delete line: this variation
    Notes    comment TEXT   * TEXT: add a line   comment: read it   uncomment
    { "" }         header   set ITEM VALUE
    Study    review: grade the moves   mistake [back]   retry   hint
    { "" }         reach [SEAT]: who can get where   analyse: review into comments
    Files    save   save FILE: .blk, .blksgf, or a .png, .svg or .gif   recover
    Leave    play: host a game from this position   quit
    Enter shows the board.

## The library in text mode

library-title = Records: { $count } (page { $page } of { $pages })
library-found = Records with "{ $query }": { $count } (page { $page } of { $pages })
library-date = Date
library-players = Players
library-event = Event
library-result = Result
library-empty = There are no records yet. Every game that you play is saved here.
library-unknown-command = That is not a number in the list or a command.
library-hint =
    A number opens a game   Enter, -: turn the page   find WORDS   find: show all
    sort date|players|event|result   new: record a game   open FILE   back
