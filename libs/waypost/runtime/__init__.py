"""The serving side of the SDK: actions, attempts and the instance that runs them."""
