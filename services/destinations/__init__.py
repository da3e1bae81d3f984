"""The systems that receive results, and the protocols that reach them."""
