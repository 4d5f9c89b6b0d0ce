"""Editing a GURPS character: steppers, offers, forms and templates."""
