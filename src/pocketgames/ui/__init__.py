"""The screens as data, and the controller behind them. Nothing here knows the browser."""
