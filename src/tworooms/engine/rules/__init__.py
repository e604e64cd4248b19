"""The rules, by topic. A `why_not_…` check serves both `decide` and the offers in a view."""
