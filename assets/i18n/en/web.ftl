# The tournament's web page.
