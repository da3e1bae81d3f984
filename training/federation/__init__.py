"""Federated training with Flower: sites exchange weights, never images."""
