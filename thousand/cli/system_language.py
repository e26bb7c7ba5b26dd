"""The languages that the person has asked their system for."""

from __future__ import annotations

import ctypes
import locale
import os
import sys


def system_languages() -> list[str]:
    """The preferred languages, best first. As in gettext, the first variable set decides."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
