"""Sheets as PDF and text."""
