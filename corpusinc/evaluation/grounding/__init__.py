"""What an answer may say about itself: the chunks behind it, the spans that it cites, and whether it abstains."""
