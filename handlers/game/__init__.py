"""A game of Snakes and Ladders in a chat: /roll, /newgame and the commands around them."""
