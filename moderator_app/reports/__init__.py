"""What an event hands out: spreadsheets, and pages to print. No Qt."""
