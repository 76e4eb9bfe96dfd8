# A tournament's roster.

## The file

roster-unreadable = Cannot read the roster { $path }: { $cause }. Check its name.
roster-empty = { $path } has no names. Put one player on each row, in a column headed Name.
roster-old-workbook = this is an .xls workbook, or one with a password. Save it as .xlsx, .ods or CSV, without a password.
roster-damaged-workbook = this is not an .xlsx or .ods workbook that can be read ({ $cause }). Open it in the spreadsheet, and save the players' sheet as CSV.
roster-too-large = this is too large for a roster, which has at most { $megabytes } MiB, { $rows } rows, { $columns } columns and { $cells } cells. Copy the names into a new file.
roster-workbook-too-large = this is too large for a roster, which unpacks to at most { $megabytes } MiB and has at most { $sheets } sheets. Copy the names into a new file.

## A row at fault

roster-encoding = this line has characters that cannot be read. Save the list again as "CSV UTF-8".
roster-twice = "{ $name }" is on line { $earlier } too, and the rows differ. If it is one person, delete a row. If it is two, make the names differ by more than case or width.
roster-maybe-total = "{ $name }" may be a total or a remark. If so, delete the row. If it is a player, move it up among the others, or enter them with `yosumi tournament add`.
roster-runs-on = a cell runs on into the next line. Close its quotation mark, or take the line break out of the name.
roster-extra-cells = this row has { $cells } cells, and the header has { $headings }. Put quotation marks around any cell with a separator in it.
roster-no-name = this row has no name. Fill it in, or delete the row.
roster-long-name = a name has at most { $most } characters. Shorten this one.
roster-formula-error = { $name } is a spreadsheet's error, not a name. Mend the cell, and save again.

## What was read

roster-read = Names in the roster: { $count }. The first is "{ $first }", on line { $line }.
roster-note-sheet = They are from the sheet "{ $name }". The other sheets are left out.
roster-note-encoding = The file does not say how its letters are encoded. If "{ $name }" looks wrong, save it again as "CSV UTF-8".
roster-note-above = The { $count } rows above it are taken for titles and headings.
roster-note-repeat = Line { $line } is left out: "{ $name }" is on line { $earlier } already.
roster-note-total = Line { $line } is left out: "{ $name }" is a total or a remark.
roster-note-namesake = Line { $line } is entered as "{ $name }". Rename them as they like.
roster-note-accents = Line { $line }: "{ $name }" is entered beside "{ $entered }", which differs only by accents. If they are one person, withdraw one.
roster-note-more = Further notes of these kinds: { $count }.
roster-new = Not entered yet: { $count }.

## Questions

roster-ask-sheet = Which sheet lists the players?
roster-ask-columns = Which column has the players' names?
roster-ask-first = Who is the first player? The lines above are left out.
roster-ask-player = Is "{ $name }", on line { $line }, a player?
roster-ask-same = "{ $name }" is on lines { $earlier } and { $line }, and the rows differ. Is that one person?
roster-ask-accents = "{ $name }", on line { $line }, differs only by accents from "{ $entered }", who is entered. Is that one person?
roster-is-player = Yes, a player
roster-is-no-player = No, leave the row out
roster-is-one = One person
roster-is-two = Two people
roster-sheet = { $name }: { $first } (rows: { $rows })
roster-column = { $letter }: { $cells }
roster-line = Line { $line }: { $name }
roster-choose-two = If a name is in two columns, choose both, in the order in which it is written.
roster-other-columns = The names are in another column, or in two that are to be joined
roster-continue = Continue
roster-type-columns = Type its letter. If a name is in two columns, type both in the order in which it is written, as in B,A.
roster-type-line = Type the number of the line.
roster-type-number = Type the number of your answer.
roster-no-such-answer = "{ $typed }" is not one of the answers.
roster-not-answered = The question about the roster was not answered, so nobody has been entered.

## For a script, in place of a question

roster-name-column-help = The roster's column of names, by heading, letter or number. Two are joined: Vorname,Name
roster-which-sheet =
    { $path }: it is not certain which sheet lists the players.
    { $sheets }
    Say which, as in --name-column '{ $first }!', with a column after the ! if one is needed.
roster-which-column =
    { $path }: it is not certain which column has the names.
    { $columns }
    Give its heading or its letter with --name-column. If a name is in two columns, give both with a comma between.
roster-which-row =
    { $path }: it is not certain whether line { $line }, "{ $name }", is a heading or a player.
    { $columns }
    Give the heading over the names with --name-column, or the first player's cell: --name-column { $with } if that line is a player, or --name-column { $without } if the next one is the first. If a name is in two columns, give both with a comma between.
roster-no-such-column =
    { $path } has no column "{ $typed }".
    { $columns }
    Give --name-column a heading, a letter or a number, or two with a comma between.

## Lists

roster-lines =
    { $first }
    { $next }
roster-listed = {"  "}{ $item }
roster-numbered = {"  "}{ $key }: { $item }

## The settings file's limit
