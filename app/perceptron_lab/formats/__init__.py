"""Tables in; programs and replays out."""
