"""Bytes in and out: safe writes, size limits, JSON and TOML."""
