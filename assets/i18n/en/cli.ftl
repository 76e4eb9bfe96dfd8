ui-built-without-window = This build has no window.
ui-text-instead = { $why } Going on in text mode.
