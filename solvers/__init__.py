"""Rules and search. Pure: no input or output, no pictures, no wording."""
