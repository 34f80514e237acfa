"""Quality gates: thresholds that a run must meet, overall and by category or source."""
