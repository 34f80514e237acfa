"""What is done with a finished release: scores, history, baselines, the audit, the browser and further questions."""
