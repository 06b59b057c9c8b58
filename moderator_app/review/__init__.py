"""Looking back at a game: any moment from any seat, why things fell as they did, and what to share. No Qt."""
