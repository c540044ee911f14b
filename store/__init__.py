"""Games, answers and pending updates in SQL."""
