"""Printed language: language files go in, and every printed phrase comes out, by its key."""
