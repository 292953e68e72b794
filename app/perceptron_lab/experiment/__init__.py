"""One validated experiment goes in; one immutable run comes out."""
