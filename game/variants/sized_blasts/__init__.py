"""Blasts and shields of a chosen size, which `beam-battles` and `martial-styles` both build on."""
