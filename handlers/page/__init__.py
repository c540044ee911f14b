"""Playing a level on the web page: the same attempt as the buttons', answered in JSON."""
