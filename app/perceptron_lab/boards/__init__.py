"""Ready-made boards, and tokens made at random."""
