"""The page that is shown until the app answers, under Voilà and on the static site."""
