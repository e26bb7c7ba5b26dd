"""The toolkit under every page: components, the session, templates and the page's JavaScript."""
