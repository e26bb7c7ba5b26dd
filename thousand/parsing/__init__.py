"""Reading and checking what people type, save and send: JSON, names, links and CSV."""
