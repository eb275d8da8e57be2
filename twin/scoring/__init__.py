"""From events to a scorecard."""
