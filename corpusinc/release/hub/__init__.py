"""Puts releases on the Hugging Face Hub, and fetches them."""

from corpusinc.release.hub.upload import Publication, publish

__all__ = ["Publication", "publish"]
