"""Shared test support: sample images, real servers and harnesses for Lungward."""
