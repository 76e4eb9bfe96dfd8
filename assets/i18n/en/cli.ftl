ui-built-without-window = This build has no window.
ui-text-instead = { $why } Going on in text mode.
ui-none-needs-command = --ui none works only with "host" and "join".

## Wrong calls

cli-empty-name = { $flag } needs at least one visible character.
cli-too-many-bots = --bots { $bots } is too many: this table has room for { $most }. You take a seat yourself unless you add --ui none.
cli-from-needs-blokus = --from continues a game of Blokus. A HexaFlip record has no hands in it, so use --resume on the machine that hosted the game.
cli-games-needs-none = --games is for a host that takes no seat. Add --ui none.
cli-none-needs-player = With --ui none nobody could move. Add --bot LEVEL, --engine COMMAND or --watch.
cli-trust-needs-text = The window asks about a changed key itself. Leave out --trust-new-key or --ui window.
cli-resume-keeps-rules = A resumed game keeps its own rules, players and options. Only --password changes them.
cli-unknown-argument = "{ $typed }" is not expected here.
cli-unknown-command = There is no command "{ $typed }".
cli-missing-argument = This command also needs { $missing }.
cli-takes-no-value = { $flag } takes no value.
cli-needs-value = { $flag } needs a value.
cli-given-twice = { $flag } can be given only once.
cli-conflict = { $flag } cannot be used with { $other }.
cli-not-a-choice = "{ $typed }" is not a value for { $flag }. Choose one of { $choices }.
cli-bad-value = "{ $typed }" is not a value for { $flag } ({ $help }).
cli-not-unicode = An argument is not valid Unicode.
cli-did-you-mean = { $cause } Did you mean { $similar }?
cli-see-help = { $cause } See "{ $command } --help".

## Help

cli-heading-usage = Usage
cli-heading-commands = Commands
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-heading-common = Options of every command

cli-about = Blokus and HexaFlip over a network: host, join, record and study. With no command, the main menu. With only a record's file, the editor.
cli-about-host = Open a table and sit at it
cli-about-join = Join a host, or return to your seat there
cli-about-check = Validate records and print their results
cli-about-show = Draw a position of a record
cli-about-moves = List the legal placements in a position of a record
cli-about-convert = Write a record as .blk or .blksgf, a position as .png or .svg, or a game as .gif
cli-about-edit = Record, replay and study games
cli-about-analyse = Review a game: grade each move, and say why
cli-about-gtp = Be a computer player for other programs, in Pentobi's dialect of GTP
cli-about-help = Show the help of a command

cli-examples =
    Examples:
      yosumi host --name Aki       on one machine
      yosumi join 192.168.1.20     on the others
      yosumi host --bots 3         against the computer
cli-examples-host =
    Examples:
      yosumi host --name Aki --clock 10+5    four people, with clocks
      yosumi host --variant duo --bots 1     Duo against the computer
      yosumi host --ui none                  serve table after table
      yosumi host --game hexaflip --account Aki --club 192.168.1.20
      yosumi host --resume                   after a crash or a power cut
cli-examples-join =
    Examples:
      yosumi join 192.168.1.20 --name Bo
      yosumi join "[fd00::5]:24420" --watch
      yosumi join club.local --bot 7 --ui none

cli-flag-data = Where everything is stored; records go to DIR/records. Default: the platform's data folder
cli-flag-lang = The language. Default: that of the settings, or the system's
cli-flag-ui = Default: the window where there is a display, but text when input is piped
cli-flag-bind = Host on this address only (or set YOSUMI_BIND). Default: every interface. On loopback, nothing is announced or searched for
cli-flag-port = Host on this port (or set YOSUMI_PORT); 0 picks a free one. Default: 24420
cli-flag-help = Show this help
cli-flag-version = Show the version

cli-flag-name = Your name at the table and in the record
cli-flag-colour = blue, yellow, red or green, if it is free
cli-flag-password = The table's password. YOSUMI_PASSWORD keeps it out of the process list
cli-flag-seed = Makes the computer players' choices repeatable

cli-host-game = The game to play. Default: blokus
cli-host-variant = classic (default): four players. two: two colours each. three: the fourth colour is shared. teams: opposite seats are partners. duo: two on a small board. junior: duo with simple pieces. trigon, trigon-two, trigon-three: triangles, for four, two or three
cli-host-corners = Whether each seat has its own start corner; not in Trigon. Default: fixed
cli-host-scoring = Advanced scoring adds bonuses for placing every piece; not in Junior. Default: basic
cli-host-order = Who moves first. Default: the order of joining, the host first
cli-host-event = The record's Tournament
cli-host-place = The record's Place
cli-host-bots = The last N players are the computer
cli-host-bot = The computer players' level: 1 to 9, or its name, from chick to dragon. Default: 5 (fox)
cli-host-hints = Let every player ask the computer for hints
cli-host-clock = Minutes each, and seconds added a move, such as 10+5
cli-host-games = With --ui none: start N games, and exit when they are over
cli-host-resume = Continue the unfinished games in the data folder
cli-host-from = Continue the game in a record. If this machine played in it, players get their seats by their keys; otherwise by name

cli-join-address = An IPv4 or IPv6 address or a host name, with or without a port
cli-join-table = That table, so that friends sit together. Default: the oldest with room, or a list to pick from
cli-join-watch = As a spectator
cli-join-engine = The GTP engine that this command line starts plays this seat
cli-join-bot = The computer plays this seat, at a level from 1 to 9, or from chick to dragon
cli-join-trust-new-key = Go on without asking if the host's key has changed. Uses text mode

cli-flag-record = A .blk or .blksgf file, or a list of GPCC Duo codes
cli-flag-ply = The position after N move lines. Default: the end
cli-flag-numbers = Write each piece's move number on it
cli-check-files = The records to check
cli-check-json = Print one JSON object a line
cli-convert-output = Its extension chooses the format

cli-flag-threads = Search on this many threads. Default: one for each core
cli-analyse-out = Write the game here, with its review, comments on the marked moves and better lines as variations
cli-analyse-simulations = How hard to look at each move
cli-gtp-scripts = Files of commands, to answer in place of the standard input
cli-gtp-game = classic, classic_2, classic_3, duo, junior, trigon, trigon_2, trigon_3 or teams; for short, c, c2, c3, d, j, t, t2 or t3
cli-gtp-config = Run this file's commands first, without printing their answers
cli-gtp-showboard = Draw each new position on stderr
cli-gtp-color = Draw boards in colour
cli-gtp-quiet = Write only errors to stderr
cli-gtp-book = For Pentobi's scripts; yosumi has no opening book
cli-gtp-noresign = For Pentobi's scripts; yosumi never resigns
cli-gtp-level = From 1 to 9
cli-gtp-move-time = Think for at most this long a move, in place of a level
cli-gtp-seed = With a level and one thread, a seed gives the same moves every time

## Accounts, tiles and the manual

cli-needs-account = --create-account and --remember go with --account NAME.
cli-account-unused = --account is for the menu, host, join, scores, tiles and store. Leave it out here.
cli-account-is-name = An account plays under its own name. Leave out --name.
cli-account-needs-seat = With --ui none the host takes no seat. Leave out --account.
cli-club-needs-new-table = --club opens a new table there for you to sit at, so it does not go with --ui none, --resume or --from. To return to a game at a club, join its address.
cli-hosting-here = Hosting on this machine, with its own accounts. To open the table at your home club instead, add --club { $address }.
cli-not-signed-in = You are not signed in to this club. Add --account NAME.
cli-store-how = To buy a tile: yosumi store --buy NUMBER    x1 means that you have one.
cli-flag-account = Sign in as this account. Unless that is remembered, the password is read from YOSUMI_ACCOUNT_PASSWORD, or asked for
cli-flag-create-account = Create the account without asking, if its name is new
cli-flag-remember = Stay signed in on this machine
cli-about-tiles = Show your HexaFlip tiles, and what is new
cli-about-store = Show the HexaStore, or buy a tile
cli-store-buy = Buy the tile of this number or name
cli-about-completions = Print a script that completes these commands in a shell
cli-completions-shell = bash, elvish, fish, powershell or zsh
cli-about-manual = Print the man page. To read it: yosumi manual | man -l -
cli-heading-status = Exit status
cli-status = 0 for success, 1 for a failure and 2 for a wrong call. Errors and warnings go to stderr.
