# A tournament's web page.

## The frame

web-language = English
web-untitled = Tournament
web-home = Now
web-seats = Seats
web-standings = Standings
web-log = Log
web-downloads = Downloads
web-projector = Projector
web-join = Join at
web-follow = Watch at
web-lost = The host is not answering. This page will catch up when it is back.
web-closed = The host has closed.
web-not-found = There is no such page.
web-locked = This page needs its whole address.
web-locked-advice = The event has a password, so its address ends in a code. Copy it from the projector, or ask the organiser.
web-time-left = Time left
web-time-up = Time is up
web-time-played = Time played

## Seats and standings

web-find = Find your name
web-unfound = Nobody here has that name. Try a part of it.
web-entrants = Players
web-nobody = Nobody has joined yet.
web-expected = not here yet
web-seats-in = Seats: { $round }
web-table = Table { $table }
web-bye = bye
web-late = entered late: not in this round
web-not-in-final = not in the final
web-has-bye = { $name } has a bye.
web-withdrawn = withdrew
web-winner = Winner
web-finalist = finalist
web-column-rank = #
web-column-name = Name
web-column-points = Points
web-column-wins = Wins
web-column-opponents = Opponents' points
web-column-left = Squares left a game
web-column-tiles = Tiles not owned a game
web-tie-order = Equal points are parted by wins, head to head, opponents' points, and then by the fewest squares left a game.
web-tie-order-tiles = Equal points are parted by wins, head to head, opponents' points, and then by the fewest tiles not owned at the end of a game.
web-final-order = A final orders its players and adds no points.
web-not-in-round = A dash is a round in which the player had no seat: they entered late, withdrew, or were not in the final.

## Tables

web-status-seated = not started
web-status-on-board = real board
web-status-choosing = picking tiles
web-status-playing = live
web-status-paused = paused
web-status-finished = finished
web-status-unfinished = no result
web-note-resigned = resigned
web-note-time = out of time
web-note-forfeit = forfeit
web-note-stand-in = stand-in
web-note-away = away
web-on-turn = to move
web-points = { $points } pts
web-shared-colour = Everyone plays { $colour } in turn, and it counts for nobody.
web-move = Move
web-first = To the start (Home)
web-back = One move back (←)
web-forward = One move on (→)
web-last = To the latest move (End)
web-download-record = Download the record
web-record-lost = This game's record is missing from the host's records folder, or cannot be read. Its result stands.
web-no-record = No game was played on screens, so there is no record to replay.

## Printed sheets

web-to-print = To print:
web-print = Print this
web-sheet-seating = Seating
web-sheet-cards = Table cards
web-sheet-slips = Score slips
web-by-table = Seating by table, in turn order
web-by-name = Seating by name
web-slip-colour = Colour
web-slip-left = Squares left
web-slip-tiles = Tiles not owned
web-slip-bonus = Bonus
web-slip-place = Place
web-slip-signature = Signature
web-slip-two-colours = Add up each player's two colours.
web-slip-bonuses = The bonus for a colour is 15 with all its pieces placed, or 20 if the single square came last.

## The log and downloads

web-decisions = Corrections and the organiser's decisions
web-no-decisions = There have been none.
web-whole-log = Everything
web-older = Older entries are in the event's JSON.
web-csv = Standings (CSV)
web-json = Event (JSON)
web-records-of = Records: { $round }

## Exporting

web-export-in-the-way = { $path } is in the way, and is not from an export of this event. Nothing was written. Choose an empty folder, or move that file.
web-export-other-event = { $path } holds another event's pages. Nothing was written. Choose another folder.
web-export-unwritable = Cannot write to { $path }: { $cause }. Choose another folder, or free some space.
