# Builds the static site and publishes it on GitHub Pages.
# UNTESTED: this workflow has never been run on GitHub.
# In the repository's settings, under Pages, choose GitHub Actions as the source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/thousand/site
          key: site-${{ hashFiles('thousand/site/wheels.txt', 'thousand/site/downloads.py') }}
      # For a club's own site, add --rules and --lessons.
      - run: python3 run.py site _site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
