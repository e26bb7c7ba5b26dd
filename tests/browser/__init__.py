"""Tests in Chromium, which share one browser."""
