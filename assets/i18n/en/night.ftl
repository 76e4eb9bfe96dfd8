night-score = After { $games ->
        [one] 1 game
       *[other] { $games } games
    }
night-column-points = Beaten
night-game-changed = The next game has been changed.
night-unseated = The next game has been changed, and you are watching for now.
night-game-unknown = { $name } is a script or has an older yosumi, and may not be able to play that game. Remove them first.
night-fewer-seats-title = That game has only { $seats } seats. Change to it?
night-fewer-seats-text = You keep your seat. Of the others, the last in the order will watch, and get the next seats that are free.
night-game-has-begun = The next game has begun at your table.
night-club = Store and scores
night-last-club = Club last played at
night-last-club-is = Club last played at: { $club }
night-last-club-about = Your tiles, the store and the highscores are shown from there, until you play elsewhere or choose a home club.

offer-to-lobby = Back to the lobby
offer-stay = Stay for the next game
offer-leave-night = Leave
offer-sit-out = Sit this one out
offer-change-game = Change the game
offer-tiles = My tiles
offer-store = HexaStore
offer-highscore = Highscore

text-night-type-lobby = lobby (to change the game or the players)
text-night-change = change: game, variant or clock
text-night-stand = stand: sit this one out
text-night-change-how = Type a number to change the next game, or any clock, such as clock 7+3.
text-night-no-score = There is a running score once a game has ended at this table.
text-night-no-club = The club's pages open in the lobby, and from the main menu.
