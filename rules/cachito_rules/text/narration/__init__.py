"""Telling what happened, and what may happen next."""
