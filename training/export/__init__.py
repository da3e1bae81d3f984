"""Exports a bundle to ONNX, LiteRT or SavedModel."""
