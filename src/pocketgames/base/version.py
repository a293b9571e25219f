"""The number of this release. CHANGELOG.md has a part for each."""

VERSION = "2.0.0"
