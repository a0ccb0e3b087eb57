"""Python in the browser: what each screen needs. It holds no rules."""
