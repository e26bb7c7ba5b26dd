"""What every page is made from: its base class, its visitor, its route and the error page."""
