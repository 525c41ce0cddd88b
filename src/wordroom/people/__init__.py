"""A person: a name and a secret key, which ties together their seats and results. There are no accounts."""
