"""The parts of generate-nests.py."""
