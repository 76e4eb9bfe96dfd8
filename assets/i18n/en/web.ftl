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
web-follow = On your phone
web-lost = The host is not answering. This page will catch up when it is back.
web-closed = The host has closed.
web-not-found = There is no such page.

## Seats and standings

web-find = Find your name
web-unfound = Nobody here has that name. Try a part of it.
web-entrants = Players
web-nobody = Nobody has joined yet.
web-expected = not here yet
web-seats-in = Seats: { $round }
web-table = Table { $table }
web-bye = bye
web-has-bye = { $name } has a bye.
web-withdrawn = withdrew
web-column-rank = #
web-column-name = Name
web-column-points = Points
web-column-wins = Wins
web-column-opponents = Opponents' points
web-column-left = Squares left
web-column-tiles = Tiles not owned
web-tie-order = Equal points are parted by wins, head to head, opponents' points, and then by what was left in each game. A final orders its players and adds no points.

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
web-move = Move
web-first = To the start (Home)
web-back = One move back (←)
web-forward = One move on (→)
web-last = To the latest move (End)
web-download-record = Download the record
web-record-lost = This game's record is missing from the host's records folder, or cannot be read. Its result stands.
web-no-record = The organiser entered this result, so there is no record to replay.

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
