"""The round, and a module for each chapter of the rules. A chapter never knows who asked."""
