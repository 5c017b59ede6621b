"""The optional compiled build, which `docs/performance.md` describes."""
