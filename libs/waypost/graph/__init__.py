"""Where LangGraph meets the mesh. Imported only by agents that have a graph."""
