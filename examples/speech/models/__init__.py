"""The real models, a module each, so that an agent loads only its own."""
