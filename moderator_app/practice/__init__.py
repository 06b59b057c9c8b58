"""Practice: a simulated table, questions and drills for the judge, and their grading. No Qt."""
