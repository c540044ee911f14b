"""A Snakes and Ladders board from a picture: confirming it, correcting it, and answering on it."""
