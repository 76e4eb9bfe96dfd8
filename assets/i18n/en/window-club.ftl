# The window: the club.

## The menu

window-highscore = Highscore
window-menu-guest = Not signed in
window-menu-signed-in = Signed in as { $name }
window-hexaflip-tagline = Flip, win and collect tiles
window-play-computer = Play the computer
window-play-computer-detail = No tile of yours is at risk
window-tiles-need-account = Your tiles and points are kept in your account at the home club.

## The home club

window-club = Club and account
window-home-club = Home club
window-club-own = This machine's club
window-club-own-detail = No set-up: accounts and scores are kept on this machine
window-club-about-own = A club keeps accounts, scores and tiles. To share them with friends, all choose the same home club: a machine that runs "yosumi club".
window-club-about-remote = Your account, scores and tiles are kept there, and the tables that you host open there.
window-club-change = Choose another club
window-club-address = Club's address
window-club-choose = Choose this address
window-club-asking = Asking the club...
window-club-not-trusted = The club's key has changed, so nothing was sent. Ask its owner whether they have moved or reinstalled it.
window-try-again = Try again
window-host-password = The host's password
window-members = Members
window-members-about = Choose a member of this machine's club to rename or remove.
window-member-rename = Rename
window-member-new-name = A new name for { $name }
window-member-remove = Remove
window-member-remove-title = Remove { $name }?
window-member-remove-agree = Remove the account

## Accounts

window-account = Account
window-guest = Guest
window-account-about = Games under this name at the club's tables count for the highscore.
window-sign-in = Sign in
window-sign-out = Sign out
window-sign-in-about = With an account your wins earn points, and you collect HexaFlip tiles. Guests can play with just a name.
window-sign-in-new = New here? Choose a name and a password, and the account is made.
window-account-password-hint = The club never sees it
window-remember = Remember me on this machine
window-remember-detail = Turn it off on a machine that others use. The password is never stored.
window-create-refused = There is no account "{ $name }" yet, and this password cannot create it. { $why }
window-password-again = The same password again
window-change-password = Change password
window-password-old = Present one
window-password-old-hint = Your present password
window-password-new = New one
window-password-new-hint = Your new password
window-password-repeated = Once more
window-password-signs-out = Every other machine is signed out.

## Highscores

window-scores-by-points = By points
window-scores-by-wins = By wins
window-scores-history = My games
window-scores-everyone = Show everyone
window-scores-of = Scores of { $club }
window-scores-other-club = Another club
window-scores-sign-in = Sign in to see your own place and games.
window-scores-no-games = Your games are listed here as they end.

## Hosting and joining with an account

window-as-member = Sign in and play
window-about-player = As a guest, unless you are signed in to this host's club under this name.
window-about-member = With an account at this host's club, so that your wins earn points.
window-about-spectator = You see the game and take no seat.
window-name-of-account = That name has an account
window-club-closed = The home club did not open the table
window-club-no-tables = The host at that address does not let visitors open tables. Its owner can run "yosumi club" for that.
window-host-here = Host here
window-host-here-text = You can host on this machine instead. The game then does not count at the home club.
