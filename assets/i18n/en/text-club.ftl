# Text mode: the club, accounts, tiles and the store.

## Menus

text-menu-highscore = Highscore
text-menu-tournament-how =
    To play in a tournament, choose Join and name the organiser's machine. You are led to your seat in every round.

    To run one, quit this menu and type, for example:

      yosumi tournament run --event "Winter Cup" --rounds 4 --web 8080

    "yosumi tournament --help" lists what an organiser can do.

text-form-club-failed = { $why } To host on this machine instead, change "Table".

text-join-home = your home club
text-join-as-guest = You join as { $name }, a guest ("name" changes that).
text-join-as-account = You join as { $account } at that account's club, and elsewhere as { $name }, a guest ("name" changes that).
text-join-how =
    Type a number, or the address that the host shows. 0 goes back.
    To look on: watch 1    To sign in at that host's club first: signin 1
    { $who }

## The club and the account

text-club-about = A club keeps accounts, highscores and HexaFlip tiles. Friends share one: one of them runs "yosumi club", and the others make it their home club.
text-club-guest = Not signed in: you play as a guest.
text-club-signed-in-as = Signed in as { $name }, until you quit.
text-club-remembered-as = Signed in as { $name }.
text-club-sign-in = Sign in, or create an account
text-club-move-home = Choose the home club
text-club-pick-hint = Type a number or an address, or "own" for this machine's club. 0 goes back.
text-club-ask-home-anyway = Make it your home club all the same? (y/n)
text-club-yes-or-no = Type y or n.
text-club-ask-name = Your account's name, or a name for a new one (Enter alone goes back):
text-club-ask-password = Password for { $name } (Enter alone gives up):
text-club-ask-new-password = Choose a password of { $count } characters or more (Enter alone gives up):
text-club-ask-again = Type the password again:
text-club-ask-remember = Stay signed in on this machine? Say no if others use it. (y/n)
text-club-given-up = You have not signed in.
text-club-ask-old-password = Your present password (Enter alone gives up):
text-club-password-unchanged = Your password has not changed.
text-club-password-changed = Your password has changed, and every other machine is signed out.
text-club-offer-sign-in = { $name } is the name of an account at that club. Sign in to it? (y/n)
text-club-needs-account-flag = { $why } To sign in, use --account NAME.
text-club-needs-create-flag = This club has no account named { $name }. Check the spelling, or add --create-account.
text-club-going-on = { $why } Going on without signing in.

## Highscore

text-scores-heading = { $list }, { $order }
text-scores-by-points = by points
text-scores-by-wins = by wins
text-scores-hint = 1: { $game }   2: { $order }   3: my games   4: another club   0: back
text-scores-other-club = Whose highscores?
text-scores-history = Your last games of { $game }
text-scores-no-history = None yet. A game counts if it is against another account, or against the computer with no guest.

## Tiles and the store

text-tiles-heading = My tiles: { $count } in all, and { $points } points to spend
text-tiles-need-account = HexaFlip's tiles and points belong to an account. A new one gets 13 tiles.
text-tiles-bought = You bought { $tile }.
text-tiles-staked = You are in a game for a trophy just now.
text-tiles-new = NEW
text-go-on = Press Enter to go on.
text-tiles-hint = The strongest come first. x2 means that you have two.
text-tiles-pages = Page { $page } of { $count }.   Enter: next page   -: previous page   0: back
text-tiles-foot =
    { $hint }
    { $turning }
text-store-heading = HexaStore: you have { $points } points to spend
text-store-heading-guest = HexaStore: sign in, and win games of HexaFlip to earn points
text-store-hint = To buy a tile, type its number or name. x1 means that you have one.
text-store-price = { $price } pts
text-store-no-such-tile = The store has no tile "{ $typed }". Give a tile's name, or its number from 1 to { $most }.
