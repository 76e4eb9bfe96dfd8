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
club-result-not-kept = A tournament's result has not reached the club. { $why } It is sent again when the tournament is resumed.

## Signing in, and the store

club-unreachable = Cannot reach the club at { $address }. { $why }
club-empty-password = The password is empty. Type one.
club-short-password = That password is too easy to guess. Choose one of at least { $count } characters.
club-signed-out = This machine is no longer signed in as { $name }. The account's password may have been changed or reset. Sign in again.
club-account-created = Created the account { $name }.
club-key-failed = The password could not be processed. Try again.
club-not-remembered = You are signed in, but this machine cannot remember it. { $why }
club-refused-outage = The club's database is not answering. Try again shortly, or tell the club's owner.
club-refused-locked = This host's password guards its club. To give it, upgrade yosumi.
club-needs-host-password = This host's password guards its club. It is the one for joining, not your account's.
club-wrong-host-password = That is not this host's password. Ask the host for it.
club-host-password-flag = { $why } Give the host's password in YOSUMI_PASSWORD, or with --password for host, join and scores.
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
club-scores-empty-period = No game that counts ended on those dates.
club-scores-from = { $list }, from { $from }
club-scores-to = { $list }, up to { $to }
club-scores-between = { $list }, { $from } to { $to }
club-scores-provisional = ? Provisional: from fewer than { $count } rated games.
club-scores-own-only = Without the host's password you see only your own results.
club-bad-date = { $flag } needs a date with the year first, such as 2026-04-01, and "{ $typed }" is none.
club-dates-reversed = The date of --from is after that of --to. Exchange them.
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
club-column-joined = Joined
club-column-last-game = Last game

## The command line

club-no-such-account = This machine's club has no account named { $name }. Check the spelling, and --data or --db.
club-owner-only = This works on the club's database, not through its address. Run it on the club's machine, or with --db, and leave out --club.
club-password-reset = { $name } has a new password, and is signed out everywhere. Pass it on, and ask them to change it.
club-released = { $name } is free to play for a trophy again.
club-not-staked = { $name } is not in a game for a trophy.
club-no-members = This machine's club has no members yet.
club-renamed = { $name } is now called { $new }.
club-rename-taken = Another member is called { $name }. Choose a different name.
club-name-too-long = A name has at most { $most } characters. Choose a shorter one.
club-remove-means = { $name } loses the account with its points, rating and tiles, and the name becomes free. Opponents keep what they won. Only a backup can bring it back.
club-ask-remove = { $what } Remove it? (y/n)
club-removed = { $name } has been removed from the club.
club-not-removed = { $name } has not been removed. Answer yes, or add --yes.
club-backed-up = The club is backed up in { $path }. It holds the club's keys, so keep it private.
club-backup-kept-old = { $path } held something that this backup lacks, so it is kept as { $old }.
club-restored = The club is restored from { $path }.
club-restore-kept-old = The club as it was until now is kept as { $old }.
club-nothing-to-back-up = There is no club at { $path } to back up. Check --data or --db.
club-not-a-club = { $path } holds no club. Name a file that "yosumi club backup" wrote.
club-backup-damaged = { $path } is damaged, or is no backup of a club. Nothing has been changed. Try an earlier backup.
club-backup-is-club = { $path } is the club's own database. Name another file.
club-backup-is-folder = { $path } is not a file. Give a file's name, such as club-backup.sqlite3.
club-backup-read-only = { $path } is read-only, and has been left as it is. Name another file.
club-backup-in-use = { $path } is a database that is open, or was not closed. Name another file.
club-backup-unwritable = Cannot write { $path }: { $cause }. Check that its folder exists, its permissions and the free space.
club-home-is = Home club: { $club }
club-name-is = This machine's club: { $name }
club-needs-password = This machine is not signed in as { $name }. Sign in from the menu and let it remember you, or put the password in YOSUMI_ACCOUNT_PASSWORD.
club-about-scores = Show the highscore list
club-about-club = Keep this machine's club open: accounts, scores and the store
club-about-members = List the members of this machine's club
club-about-rename = Give a member another name
club-about-remove = Remove a member's account
club-about-backup = Copy the whole club to a file, even while hosts run
club-about-restore = Put a backup in the club's place, and keep what it replaces
club-about-reset-password = Give an account a new, random password
club-about-release = Free an account from a game for a trophy whose host is lost
club-about-home = Show or choose the home club
club-about-name = Show or change the name of this machine's club
club-flag-db = This machine's club database: mysql://USER:PASSWORD@HOST/DATABASE or sqlite:FILE. Also YOSUMI_DB. Default: SQLite in the data folder
club-flag-club = The club for the menu, scores, tiles and store. Default: the home club. With host: open the table at that club
club-flag-json = Print one JSON object
club-flag-by = What to rank by. Default: points
club-flag-game = Which game. Default: blokus
club-flag-all = Show everyone, not only the top ten
club-flag-from = Count only games from this date on, such as 2026-04-01
club-flag-to = Count only games up to and including this date
club-flag-host-password = The password of the club's host, if it has one. Also YOSUMI_PASSWORD
club-flag-password = Let only those who know it see tables and scores, play and sign in. Also YOSUMI_PASSWORD
club-flag-new-member-name = The member's new name
club-flag-yes = Do not ask first
club-flag-backup = The file to write, such as club-backup.sqlite3
club-flag-restore = A backup, or a copy of club.sqlite3
club-flag-trust-new-key = Go on if the host's key has changed
club-flag-name = The account's name
club-flag-new-name = The club's new name
club-flag-home = The club's address, or own for this machine's
