"""Optional rule sets, each loaded through the `kiclash.variants` entry point."""
