"""The protocols through which callers reach the registry. They translate, and hold no rule."""
