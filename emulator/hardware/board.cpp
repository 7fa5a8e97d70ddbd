// Placeholder until the first chip lands.
