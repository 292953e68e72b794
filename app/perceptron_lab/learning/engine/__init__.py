"""What every rule runs on: the loop, snapshots, ties and compiling. No rule is named here."""
