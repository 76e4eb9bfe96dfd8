## Choosing a placement

text-pick-advice = y places { $code }. Enter: next, -: back, a number: that one, x: cancel.
text-pick-advice-one = y places { $code }. x cancels.
text-pick-fits = Fit { $number } of { $count }
text-pick-no-number = The list has no number { $number }.
text-pick-no-fit = No such placement is open. These pieces fit somewhere: { $pieces }

## Rules and options in words

text-language = English

## Mistakes

text-bad-colour = "{ $typed }" is not a colour. Choose blue, yellow, red or green.
text-bad-level = "{ $typed }" is not a level. Give a number or a name, from gentle to strong: { $levels }.
text-bad-clock = "{ $typed }" is not a clock. Write minutes each (above 0, at most a day) and seconds added a move, such as 10+5.
text-bad-seat = Name a seat by its number, from 1 to { $count }.
text-bad-name = Put a name after the command, such as: name Aki
text-bad-substitute = Type "give 2" for a newcomer, or "give 2 bot" for the computer.
text-unknown-command = "{ $typed }" is not a command or a placement. Type help for the list.
text-not-a-choice = That is not one of the choices.
text-no-pass = Passes are automatic: a colour that can place must place.
text-no-take-over = Only a seated player whose host is gone can take over.
text-no-review = A game can be reviewed at a terminal once it is over.
text-follow-where = Type the new host's address too, such as: follow 192.168.1.21
text-input-ended = The input ended on your turn, so you left the table. Your seat is kept.
text-needs-password-flag = { $why } Give it with --password or YOSUMI_PASSWORD.
text-second-version-declined = Not joined: this host lacks moves that you saw. If the game went on at another host, join that one. To go on with this version, run the same command at a terminal and agree; yours is then kept as a separate record.
text-needs-trust-flag = { $why } To go on, add --trust-new-key.

## Menus

text-menu-title = yosumi: Blokus and HexaFlip over a network
text-menu-rejoin = Back to your game at { $address }
text-menu-review = Review the last game
text-menu-hint = Type a number and press Enter.
text-menu-hint-back = Type a number, or 0 to go back.
text-about =
    yosumi { $version }

    Play Blokus with friends over a network, or against the computer. Every game is recorded, and can be continued after any interruption.

    Your data: { $data }

    Free software under the MIT or the Apache-2.0 licence. Blokus is a trademark of Mattel, and this project is independent of Mattel.

text-form-hint = Press Enter to begin. A number changes that line; 0 goes back.
text-form-ask-name = Your name (Enter keeps it):
text-form-ask-level = The computer's level, from gentle to strong ({ $levels }):
text-form-ask-clock = Minutes each and seconds added a move, such as 10+5 (Enter for no clock):
text-form-ask-password = The table's password (Enter for none):
text-form-ask-text = { $label }, for the record:
text-form-ask-companion = The name of player { $number }:
text-form-companion = Player { $number }

text-join-recent = joined before
text-join-tried = just tried
text-join-nearby = nearby: { $name }
text-join-gone = no longer seen
text-join-nobody = Hosts on this network are listed here as they are found.

## The lobby

text-connecting = { $status } (leave gives up)
text-table-hints = Every player may ask for a "hint".
text-no-hints = This table does not allow hints. A host can allow them when opening a table.
text-table-host = Host: { $address }
text-in-a-browser = In a browser on this network (qr shows its code):
text-invite = Others can join from their menu, or with:
text-address-virtual = (a virtual adapter)
text-address-loopback = (this machine only)
text-spectators = Spectators: { $count }
text-lobby-bot = bot [LEVEL]: add the computer
text-lobby-swap = swap 1 2: turn order
text-lobby-remove = remove 2: free a seat
text-lobby-colour = colour red
text-lobby-name = name NAME
text-lobby-add = add NAME: another player here
text-lobby-qr = qr (the code for phones)
text-no-qr = Only the host has a code for phones, and not with --no-web.

## Beside the board

text-column-left = left
text-column-last = last
text-tag-you = (you)
text-seat-shared = (shared)
text-state-done = done
text-hand = Pieces left for { $colour }
text-legend =
    { "+" }: the next piece must cover one
    CAPITALS: each colour's last move
text-moves = Moves so far: { $count }
text-record-saved = The record is saved as { $path }

## What to do now

text-status-page = Press Enter to go back.
text-too-small = To see it all, make this terminal { $columns }x{ $rows }.
text-status-start = { $state } Type start.
text-status-your-turn = { $status }. Type a piece's letter, or help.
text-status-sending = Sending...
text-status-waiting = { $status }. Type a piece's letter to plan ahead.
text-status-planning = { $status }. Enter: next fit, -: back, x: cancel.
text-status-watching = You are watching. { $status }.
text-type = Type { $commands }.
text-type-takeover = takeover to host it here
text-type-follow = follow to go there
text-type-follow-address = follow ADDRESS for a new host
text-type-continue = continue to go on here
text-type-resume = resume to go on
text-type-sit = sit to take it
text-type-allow = y to allow it
text-type-refuse = n to refuse
text-type-return = return to undo the stand-in
text-status-rematch = { $vote } Meanwhile: { $review ->
        [1] { "review, " }
       *[other] { "" }
    }moves, leave.
text-left = You left the table. Join again to take your seat back.
text-still-hosting = You have left the table, and this machine goes on hosting until the others have finished. Type { $seat ->
        [1] return to take your seat again, or stop
       *[0] stop
    } to end it now.
text-still-hosting-piped = Still hosting, until the others have finished. Ctrl-C stops, and "host --resume" continues later.
text-tag-guest = (guest)

## In a tournament

text-no-tournament = Standings are for tournaments, and this table is not part of one.
text-hall-title = { $event } ({ $plan })
text-hall-fixture = R{ $round } table { $table }
text-hall-next = You placed { $rank }. { $call }

## Questions

text-ask-password = Type the password (Enter alone gives up):
text-ask-table = Type a number to play, or watch and a number. Enter alone gives up.
text-ask-go-on = Go on? (yes/no)
text-confirm = { $title } { $text } (y/n)
text-ask-rematch = Game over. Play again? (y/n{ $review ->
        [1] , or review
       *[other] { "" }
    })
text-ask-stop-at-table = { $title } (y/n) To give up only your place and let them play on, type n and then leave.

## Help

text-help =
    Placing a piece
      t             list where piece t fits, and preview the first (y places it)
      t6            the same, in orientation 6 only
      8 7   t 8 7   the same, for what covers column 8, row 7
    { "  " }{ $code }       place at once: column and row of the @, piece, orientation
      ?{ $code }      only preview it; X marks the squares at fault
    Looking
      board   hand [SEAT]   moves   numbers (on the pieces)   info   rules   review
    Playing
      pause   resume   takeback (or undo)   resign   yes   no   hint (if allowed)
      leave (to the menu; your seat is kept)   quit   sound (bell on or off)
    { $shared }
    If the host is gone
      takeover (host the game on this machine)   follow [ADDRESS]
    { "" }
text-help-lobby =
    In the lobby
      colour [SEAT] COLOUR   name [SEAT] NAME{ $sharing ->
        [1] { "   add NAME (another player here)" }
       *[0] { "" }
    }
      sit (take an open seat)   stand   score   tiles   store   highscore
text-help-host =
    For the hosting player: lobby (after a game)   change   clock MIN+SEC
      start   continue   bot [LEVEL]   swap SEAT SEAT   remove SEAT   close
      phone NAME (hands an absent guest's seat to a phone)
      give SEAT (to a newcomer)   give SEAT bot [LEVEL]   return [SEAT] (undoes it)
      invite [internet|copy|new] (a link for friends elsewhere)   qr (for phones)
text-help-hall =
    In a tournament
      standings   (after leave or quit, join again to go on where you were)
text-help-waiting =
    Your game appears here by itself. Then, help and rules explain it.
      standings   leave (to the menu; join again to come back)   quit
    { "" }
text-rules =
    How to play
      Each colour has 21 pieces, a to u. Place as many of their squares as you can.
      1. Your first piece covers your start square, marked +.
      2. Each later piece touches your own colour at a corner: it covers a +.
      3. It never touches your own colour along an edge. It may touch others.

         1 2 3 4
      1  b b . .
      2  . b . .      Blue's next piece must cover a +,
      3  + . + .      and no square directly beside a b.

      A colour that can place must. One that cannot is finished, and passes.
      When all are finished, the fewest squares left wins.
      Advanced scoring adds 15 for placing all 21, and 5 more if piece a was last.

    Writing a move
      0807t6 is piece t in orientation 6, with its @ square on column 08, row 07.
      You never need to: type a piece's letter, and choose from the list.
    { "" }
