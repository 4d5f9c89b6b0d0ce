"""One turn of GURPS combat."""
