"""Writes the parts of the page that Python declares: python -m scripts.generate"""
