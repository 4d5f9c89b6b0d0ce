"""What is illegal, wasteful or unusual on a GURPS sheet, and how to mend it."""
