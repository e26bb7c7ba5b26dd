"""Importing this makes a process into the one that kernels are forked from."""

from thousand.server.launcher import prepare

prepare()
