"""Use cases that the workers, the web server and the command line share."""
