"""Shared tables, at which people play each other, each on their own device."""
