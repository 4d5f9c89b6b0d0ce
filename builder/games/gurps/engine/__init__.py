"""The GURPS arithmetic. `Build` ties the parts together; each works its numbers out on first use."""
