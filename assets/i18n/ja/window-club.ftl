# The window: the club and tournaments.
