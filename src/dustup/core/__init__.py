"""What both games share: dice, the exchange, names, errors and limits."""
