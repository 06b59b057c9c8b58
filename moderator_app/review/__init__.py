"""Looking back at a game: any moment from any seat, the causes of each outcome, and pages to share. No Qt."""
