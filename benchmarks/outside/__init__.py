"""Runs LangChain, LlamaIndex and the vector baseline on the same embeddings and model. See docs/frameworks.md."""
