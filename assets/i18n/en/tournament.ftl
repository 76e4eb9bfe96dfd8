# Tournaments.
