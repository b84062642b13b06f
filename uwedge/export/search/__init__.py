"""The search for the cheapest model that holds the fidelity floor.

Start at `compress.py`.
"""
