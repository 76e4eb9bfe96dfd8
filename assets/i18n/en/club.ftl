# Accounts, highscores and the club's database.

## The database

club-url-scheme = --db (or YOSUMI_DB) must be mysql://USER:PASSWORD@HOST/DATABASE or sqlite:FILE.
club-url-malformed = --db (or YOSUMI_DB) is not of the form mysql://USER:PASSWORD@HOST:PORT/DATABASE. In a password, write / as %2F, ? as %3F, # as %23 and % as %25.
club-url-no-database = --db (or YOSUMI_DB) names no database. Add its name at the end, as in mysql://USER:PASSWORD@HOST/yosumi.
club-url-options = After the ? in --db (or YOSUMI_DB), the options are socket, ssl-ca, ssl-cert, ssl-key and ssl-mode, which is disabled, preferred, required, verify_ca or verify_identity.
club-server-failed = Cannot use the club's database at { $url }: { $cause }. Check that the server is running, that the database exists, and the user and password.
club-server-tls = Cannot encrypt the connection to the club's database at { $url }: { $cause }. Check the server's certificate, and ssl-mode and ssl-ca in the URL.
club-no-folder = Cannot use the club's database { $path }: there is no such folder. Correct --db (or YOSUMI_DB), or create the folder.
club-file-failed = Cannot use the club's database { $path }: { $cause }. Check its permissions and the free space, or restore it from a backup.
club-database-silent = The club's database at { $url } did not answer in time. Check that it can be reached, and that no other program has locked it.
club-database-damaged = The club's database at { $url } holds data that yosumi did not write. Restore it from a backup.
club-result-damaged = { $path } is damaged, so that game's result cannot be entered in the club. The file has been left as it is.
club-outage-began = { $why } Games go on, and their results will be entered when it answers.
club-outage-over = The club's database answers again.
club-results-wait = Some results are not in the club's database yet. They are kept, and will be entered the next time this machine opens that club.

## Signing in, and the store

club-unreachable = Cannot reach the club at { $address }. { $why }
club-empty-password = The password is empty. Type one.
club-short-password = That password is too easy to guess. Choose one of at least { $count } characters.
club-signed-out = This machine is no longer signed in as { $name }. The account's password may have been changed or reset. Sign in again.
club-account-created = Created the account { $name }.
club-key-failed = The password could not be processed. Try again.
club-not-remembered = You are signed in, but this machine cannot remember it. { $why }
club-refused-outage = The club's database is not answering. Try again shortly, or tell the club's owner.
club-refused-busy = The club is busy. Try again in a moment.
club-refused-bad-request = The club did not accept the request. Try again; if it goes on, something between you may be altering the connection.
club-refused-blank-name = A name needs at least one visible character.
club-refused-name-taken = This club already has an account of that name. Sign in to it, or choose another name.
club-refused-unknown-name = This club has no account of that name. Check the spelling, or create it.
club-refused-wrong-password = Wrong password. If you have forgotten it, the club's owner can reset it.
club-refused-too-many-accounts = Too many accounts have just been made. Try again in { $seconds } s.
club-refused-not-signed-in = You are not signed in to this club. Sign in first.
club-refused-not-for-sale = This club's store does not sell that tile at that price. It may run another release of yosumi.
club-refused-too-few-points = That tile costs { $price } points, and you have { $balance }. Win games of HexaFlip to earn more.
club-title-own = this machine's club
club-title-at = the club at { $address }
club-title-named = { $name } ({ $address })
club-first-name = { $founder }'s club

## Highscores

club-game-blokus = Blokus
club-game-hexaflip = HexaFlip
club-scores-heading = { $game } highscores of { $club }
club-scores-empty = Nobody is listed for this game yet. Accounts are listed once they play each other or the computer.
club-own-place = { $name } is in place { $rank } of { $of }.
club-own-unplaced = { $name } has no result that counts in this game yet.
club-column-rank = Place
club-column-name = Name
club-column-points = Points
club-column-wins = Wins
club-column-games = Games
club-column-rating = Rating
club-column-date = Date
club-column-opponents = Against

## The command line

club-no-such-account = This machine's club has no account named { $name }. Check the spelling, and --data or --db.
club-owner-only = This works on the club's database, not through its address. Run it on the club's machine, or with --db, and leave out --club.
club-password-reset = { $name } has a new password, and is signed out everywhere. Pass it on, and ask them to change it.
club-released = { $name } is free to play for a trophy again.
club-not-staked = { $name } is not in a game for a trophy.
club-home-is = Home club: { $club }
club-name-is = This machine's club: { $name }
club-needs-password = This machine is not signed in as { $name }. Sign in from the menu and let it remember you, or put the password in YOSUMI_ACCOUNT_PASSWORD.
club-about-scores = Show the highscore list
club-about-club = Keep this machine's club open: accounts, scores and the store
club-about-reset-password = Give an account a new, random password
club-about-release = Free an account from a game for a trophy whose host is lost
club-about-home = Show or choose the home club
club-about-name = Show or change the name of this machine's club
club-flag-db = This machine's club database: mysql://USER:PASSWORD@HOST/DATABASE or sqlite:FILE. Also YOSUMI_DB. Default: SQLite in the data folder
club-flag-club = The club for the menu, scores, tiles and store. Default: the home club. With host: open the table at that club
club-flag-json = Print one JSON object
club-flag-by = What to rank by. Default: points
club-flag-game = Which game. Default: blokus
club-flag-trust-new-key = Go on if the host's key has changed
club-flag-name = The account's name
club-flag-new-name = The club's new name
club-flag-home = The club's address, or own for this machine's
