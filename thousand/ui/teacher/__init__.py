"""The teacher's dashboard, a module for each tab."""
