# Accounts, highscores and the club's database.
